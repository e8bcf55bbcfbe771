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
