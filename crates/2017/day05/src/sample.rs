//! Offsets that lead back as far as the start, or up to two places forward.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    (0..rng.i32(1000..1100)).map(|place| rng.i32(-place..=2)).join("\n")
}
