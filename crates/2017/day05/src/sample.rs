//! Offsets that lead back as far as the start, or up to two places forward.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::parse;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    (0..rng.i32(1000..1100)).map(|place| rng.i32(-place..=2)).join("\n")
}

pub fn small(rng: &mut Rng) -> String {
    (0..rng.i32(5..=14)).map(|place| rng.i32(-place..=2)).join("\n")
}

/// Whether no jump leads to before the start.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|maze| maze.0.iter().zip(0..).all(|(offset, place)| place + offset >= 0))
}
