//! Strings of 16 random letters.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..1000 * scale).map(|_| (0..16).map(|_| rng.lowercase()).collect::<String>()).join("\n")
}

/// Few different letters, so that the rules are often met.
pub fn small(rng: &mut Rng) -> String {
    let (lines, length) = (rng.u8(1..=3), rng.u8(5..=9));
    let text = |_| {
        let letters = ["aeb", "aoxy", "icd", "uepq"][rng.usize(..4)].as_bytes();
        (0..length).map(|_| char::from(letters[rng.usize(..letters.len())])).collect::<String>()
    };
    (0..lines).map(text).join("\n")
}
