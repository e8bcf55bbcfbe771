//! Crabs that crowd near zero and thin out towards 2000.

use advent_puzzle::Rng;
use itertools::Itertools;

const CRABS: usize = 1000;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..CRABS * scale).map(|_| rng.u32(..2000) * rng.u32(..2000) / 2000).join(",")
}
