//! Codes of three digits.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..5 * scale).map(|_| format!("{:03}A", rng.u32(1..1000))).join("\n") + "\n"
}
