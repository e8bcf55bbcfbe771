//! Positive numbers of up to twenty digits.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let number = |_| -> String {
        let (first, length) = (rng.char('1'..='2'), rng.usize(..20));
        let rest = (0..length).map(|_| char::from(crate::DIGITS[rng.usize(..5)]));
        std::iter::once(first).chain(rest).collect()
    };
    (0..120 * scale).map(number).join("\n")
}
