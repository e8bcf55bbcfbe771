//! A stride of a few hundred.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    rng.u32(300..400).to_string()
}
