//! Timers from 1 to 5, with 1 the commonest.

use advent_puzzle::Rng;
use itertools::Itertools;

const FISH: usize = 300;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let extra_ones = rng.u8(..8);
    let mut timer = || rng.u8(1..=5 + extra_ones).saturating_sub(extra_ones).max(1);
    (0..FISH * scale).map(|_| timer()).join(",")
}

pub fn small(rng: &mut Rng) -> String {
    (0..rng.u8(1..=4)).map(|_| rng.u8(1..=5)).join(",")
}

/// Whether every timer is from 1 to 5.
pub fn is_realistic(input: &str) -> bool {
    input.trim_end().split(',').all(|timer| matches!(timer.parse::<u8>(), Ok(1..=5)))
}
