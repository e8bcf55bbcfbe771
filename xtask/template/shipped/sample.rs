//! Valid inputs, the same ones for the same seed.

use advent_puzzle::Rng;
use itertools::Itertools;

/// An input like a real one, and `scale` times its size.
pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..1000 * scale).map(|_| rng.u16(..)).join("\n")
}

/// An input of a few lines, with numbers so close that ties happen.
pub fn small(rng: &mut Rng) -> String {
    (0..rng.u8(1..=5)).map(|_| rng.u8(1..=4)).join("\n")
}
