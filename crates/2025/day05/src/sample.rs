//! Long ranges, of which many overlap, and random IDs.

use advent_puzzle::Rng;
use itertools::Itertools;

const IDS: u64 = 560_000_000_000_000;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let range = |_| {
        let first = rng.u64(1..IDS);
        format!("{first}-{}", first + rng.u64(..IDS / 90 / scale as u64))
    };
    let ranges = (0..180 * scale).map(range).join("\n");
    format!("{ranges}\n\n{}\n", (0..1000 * scale).map(|_| rng.u64(1..IDS)).join("\n"))
}
