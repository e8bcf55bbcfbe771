//! A round number of some tens of millions.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (rng.u64(290..=360) * 100_000 * scale as u64).to_string()
}
