//! Strings of 16 random letters.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..1000 * scale).map(|_| (0..16).map(|_| rng.lowercase()).collect::<String>()).join("\n")
}
