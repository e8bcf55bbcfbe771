//! A sea floor that falls away unevenly.

use advent_puzzle::Rng;

use crate::parse;

const READINGS: usize = 2000;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut depth = rng.u32(100..200);
    let mut reading = || {
        depth = depth.saturating_add_signed(rng.i32(-10..=18));
        depth.to_string()
    };
    (0..READINGS * scale).map(|_| reading()).collect::<Vec<_>>().join("\n")
}

/// Readings close to 1000, where they gain a digit.
pub fn small(rng: &mut Rng) -> String {
    let mut depth = rng.u32(994..1002);
    let readings = rng.usize(4..=8);
    let mut reading = || {
        depth = depth.saturating_add_signed([-2, -1, 1, 1, 2, 3][rng.usize(..6)]);
        depth.to_string()
    };
    (0..readings).map(|_| reading()).collect::<Vec<_>>().join("\n")
}

/// Whether there are two sums of three to compare.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|depths| depths.len() >= 4)
}
