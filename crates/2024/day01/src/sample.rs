//! Five-digit numbers, with a few of the left ones repeated on the right.

use advent_puzzle::Rng;
use itertools::Itertools;

const MOST_LINES: usize = 80_000;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    // Real inputs have no number twice on the left.
    let left = std::iter::repeat_with(|| rng.u32(10_000..100_000)).unique();
    let left = left.take((1000 * scale).min(MOST_LINES)).collect_vec();
    let mut right =
        || if rng.bool() { left[rng.usize(..left.len() / 25)] } else { rng.u32(10_000..100_000) };
    left.iter().map(|left| format!("{left}   {}", right())).join("\n")
}

pub fn small(rng: &mut Rng) -> String {
    (0..rng.u8(2..=6))
        .map(|_| [(); 2].map(|()| rng.u32(10_001..=10_007)).iter().join("   "))
        .join("\n")
}

/// Whether every line has two numbers of five digits, with three spaces between them.
pub fn is_realistic(input: &str) -> bool {
    input.lines().all(|line| line.split("   ").map(str::len).eq([5, 5]))
}
