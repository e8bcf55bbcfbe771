//! About three million elves.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (rng.usize(3_000_000..3_020_000) * scale).to_string()
}
