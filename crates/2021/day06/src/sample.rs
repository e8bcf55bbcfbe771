//! Timers from 1 to 5, with 1 the commonest.

use advent_puzzle::Rng;
use itertools::Itertools;

const FISH: usize = 300;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let extra_ones = rng.u8(..8);
    let mut timer = || rng.u8(1..=5 + extra_ones).saturating_sub(extra_ones).max(1);
    (0..FISH * scale).map(|_| timer()).join(",")
}
