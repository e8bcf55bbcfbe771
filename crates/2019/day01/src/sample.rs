//! A hundred masses of five or six digits.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::parse;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..100 * scale).map(|_| rng.u32(50_000..150_000)).join("\n")
}

pub fn small(rng: &mut Rng) -> String {
    (0..rng.u8(1..=3)).map(|_| rng.u32(9..400)).join("\n")
}

/// Whether every module needs some fuel.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|masses| masses.iter().all(|&mass| mass >= 9))
}
