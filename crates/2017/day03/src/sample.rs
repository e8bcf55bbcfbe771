//! A number of six digits.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    rng.u32(250_000..400_000).to_string()
}

pub fn small(rng: &mut Rng) -> String {
    rng.u32(2..150).to_string()
}
