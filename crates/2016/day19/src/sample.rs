//! About three million elves.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (rng.u64(3_000_000..3_020_000) * scale as u64).to_string()
}

pub fn small(rng: &mut Rng) -> String {
    rng.u8(2..=100).to_string()
}
