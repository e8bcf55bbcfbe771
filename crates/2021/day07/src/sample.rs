//! Crabs that crowd near zero and thin out towards 2000.

use advent_puzzle::Rng;
use itertools::Itertools;

const CRABS: usize = 1000;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..CRABS * scale).map(|_| rng.u32(..2000) * rng.u32(..2000) / 2000).join(",")
}

pub fn small(rng: &mut Rng) -> String {
    (0..rng.u8(2..=8)).map(|_| rng.u8(..16) * rng.u8(4..16) / 15).join(",")
}
