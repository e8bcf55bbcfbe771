//! A hundred masses of five or six digits.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..100 * scale).map(|_| rng.u32(50_000..150_000)).join("\n")
}
