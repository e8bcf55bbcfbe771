//! Rounds drawn at random.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..2500 * scale).map(|_| format!("{} {}", rng.char('A'..='C'), rng.char('X'..='Z'))).join("\n")
}
