//! Sixteen lengths, among them the shortest and the longest.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut lengths = vec![0, 1, 2, 254, 255];
    lengths.resize_with(16 * scale.max(1), || rng.u8(3..254));
    rng.shuffle(&mut lengths);
    lengths.iter().join(",")
}

/// A few lengths, often at the extremes.
pub fn small(rng: &mut Rng) -> String {
    let count = rng.usize(2..=5);
    let length = |_| match rng.u8(..4) {
        0 => rng.u8(..=2),
        1 => rng.u8(254..),
        _ => rng.u8(3..254),
    };
    (0..count).map(length).join(",")
}

/// Whether every length is a plain number that fits a byte.
pub fn is_realistic(input: &str) -> bool {
    input.trim_end().split(',').all(|length| length.parse::<u8>().is_ok())
}
