//! Ranges within 1 to 99.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut range = || {
        let first = rng.u8(1..100);
        format!("{first}-{}", rng.u8(first..100))
    };
    (0..1000 * scale).map(|_| format!("{},{}", range(), range())).join("\n")
}
