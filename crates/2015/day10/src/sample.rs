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

/// Whether the digits, and the lengths of their runs, are all from 1 to 3.
pub fn is_realistic(input: &str) -> bool {
    crate::runs(input.as_bytes()).all(|run| run.len() <= 3 && matches!(run[0], b'1'..=b'3'))
}
