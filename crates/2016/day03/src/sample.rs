//! Lengths under 1,000, in columns five wide.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let rows = 3 * rng.usize(530..670) * scale;
    let mut side = || rng.u16(1..1000);
    (0..rows).map(|_| format!("{:5}{:5}{:5}", side(), side(), side())).join("\n")
}
