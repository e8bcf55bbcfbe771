//! A round number of some tens of millions.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (rng.u64(290..=360) * 100_000 * scale as u64).to_string()
}

/// Large enough, as a rule, that the first elves have stopped before part 2's house.
pub fn small(rng: &mut Rng) -> String {
    (10 * rng.u32(50..2000)).to_string()
}
