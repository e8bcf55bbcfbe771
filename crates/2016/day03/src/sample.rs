//! Lengths under 1,000, in columns five wide.

use advent_puzzle::Rng;
use itertools::Itertools;

fn table(rng: &mut Rng, rows: usize, bound: u16) -> String {
    let mut side = || rng.u16(1..bound);
    (0..rows).map(|_| format!("{:5}{:5}{:5}", side(), side(), side())).join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let rows = 3 * rng.usize(530..670) * scale;
    table(rng, rows, 1000)
}

pub fn small(rng: &mut Rng) -> String {
    let rows = 3 * rng.usize(1..=2);
    table(rng, rows, 13)
}

/// Whether the columns are five wide, and the rows come in threes.
pub fn is_realistic(input: &str) -> bool {
    input.lines().count().is_multiple_of(3) && input.lines().all(|row| row.len() == 15)
}
