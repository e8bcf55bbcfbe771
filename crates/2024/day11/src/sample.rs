//! Eight stones, of up to seven digits.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..8 * scale as u32).map(|index| rng.u64(..10_u64.pow(index % 8))).join(" ")
}

pub fn small(rng: &mut Rng) -> String {
    let stone = |_| {
        let digits = rng.u32(1..=4);
        rng.u64(..10_u64.pow(digits))
    };
    (0..2).map(stone).join(" ")
}
