//! Ten digits from 1 to 3, that have been read aloud once.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut digit = 0;
    let run = |_| {
        digit = (digit + rng.u8(1..3)) % 3;
        format!("{}{}", rng.u8(1..=3), digit + 1)
    };
    (0..5 * scale).map(run).join("")
}
