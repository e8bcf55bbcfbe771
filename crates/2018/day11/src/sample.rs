//! A serial number of four digits.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, _: usize) -> String {
    rng.u16(1000..10_000).to_string()
}
