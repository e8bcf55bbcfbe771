//! A key of eight letters.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    (0..8).map(|_| rng.lowercase()).collect()
}
