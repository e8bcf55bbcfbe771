//! A slow climb with one leap, and a last change that leaves a small drift.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let count = 1000 * scale;
    let mut changes: Vec<i64> = (1..count).map(|_| rng.i64(1..20)).collect();
    changes[count / 2] = rng.i64(60_000..80_000);
    // With fewer remainders than frequencies, two must meet.
    changes.push(rng.i64(400..600) - changes.iter().sum::<i64>());
    changes.iter().map(|change| format!("{change:+}")).join("\n")
}
