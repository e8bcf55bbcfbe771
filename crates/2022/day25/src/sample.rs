//! Positive numbers of up to twenty digits.

use advent_puzzle::Rng;
use itertools::Itertools;

fn numbers(rng: &mut Rng, count: usize, longest: usize) -> String {
    let number = |_| -> String {
        let (first, length) = (rng.char('1'..='2'), rng.usize(..longest));
        let rest = (0..length).map(|_| char::from(crate::DIGITS[rng.usize(..5)]));
        std::iter::once(first).chain(rest).collect()
    };
    (0..count).map(number).join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    numbers(rng, 120 * scale, 20)
}

pub fn small(rng: &mut Rng) -> String {
    let count = rng.usize(2..=4);
    numbers(rng, count, 4)
}

/// Whether every number is positive, with no leading zero.
pub fn is_realistic(input: &str) -> bool {
    input.lines().all(|line| line.starts_with(['1', '2']))
}
