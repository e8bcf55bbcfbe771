//! Random secrets.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let buyers = (rng.usize(1600..2500) * scale).min(crate::MOST_BUYERS);
    (0..buyers).map(|_| rng.u32(100_000..1 << 24)).join("\n") + "\n"
}

pub fn small(rng: &mut Rng) -> String {
    (0..rng.u8(2..=5)).map(|_| rng.u32(100_000..1 << 24)).join("\n")
}
