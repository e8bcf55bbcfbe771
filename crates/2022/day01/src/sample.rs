//! Elves with a few large snacks or many small ones.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut elf = || {
        let snacks = rng.u32(1..=15);
        (0..snacks).map(|_| rng.u32(1000..=5000 + 65_000 / snacks)).join("\n")
    };
    (0..250 * scale).map(|_| elf()).join("\n\n")
}

pub fn small(rng: &mut Rng) -> String {
    let elves = rng.u8(3..=5);
    (0..elves).map(|_| (0..rng.u8(1..=2)).map(|_| rng.u8(1..=12)).join("\n")).join("\n\n")
}

/// Whether there are enough elves for both parts.
pub fn is_realistic(input: &str) -> bool {
    crate::parse(input).is_ok_and(|elves| elves.len() >= 3)
}
