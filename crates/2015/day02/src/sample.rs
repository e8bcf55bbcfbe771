//! Boxes with sides of up to 30 feet.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..1000 * scale).map(|_| (0..3).map(|_| rng.u8(1..=30)).join("x")).join("\n")
}

pub fn small(rng: &mut Rng) -> String {
    (0..rng.u8(1..=2)).map(|_| (0..3).map(|_| rng.u8(1..=12)).join("x")).join("\n")
}
