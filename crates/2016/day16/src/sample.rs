//! Seventeen random bits.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..17 * scale).map(|_| rng.digit(2)).collect()
}
