//! Five-digit numbers, with a few of the left ones repeated on the right.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let left = (0..1000 * scale).map(|_| rng.u32(10_000..100_000)).collect_vec();
    let mut right =
        || if rng.bool() { left[rng.usize(..40 * scale)] } else { rng.u32(10_000..100_000) };
    left.iter().map(|left| format!("{left}   {}", right())).join("\n")
}
