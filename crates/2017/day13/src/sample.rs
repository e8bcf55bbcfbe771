//! Scanners that between them forbid nearly every delay but a chosen one of some millions.

use std::collections::BTreeMap;

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{parse, part2};

/// Ranges, and how many scanners have each. One more than a prime leaves room for many.
const SCANNERS: [(u64, usize); 12] = [
    (2, 1),
    (3, 1),
    (4, 2),
    (5, 1),
    (6, 4),
    (8, 6),
    (9, 1),
    (10, 1),
    (12, 10),
    (14, 12),
    (17, 1),
    (18, 3),
];

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let delay = 2 * rng.u64(1_900_000..2_000_000);
    let mut layers = BTreeMap::from([(1, 2)]);
    for (range, count) in SCANNERS.into_iter().skip(1) {
        let period = 2 * (range - 1);
        // Odd delays are all caught at depth 1, so the others forbid even ones.
        let mut remainders: Vec<_> = (0..period)
            .step_by(2)
            .filter(|depth| !(delay + depth).is_multiple_of(period))
            .collect();
        rng.shuffle(&mut remainders);
        for mut depth in remainders.into_iter().take(count) {
            while layers.contains_key(&depth) {
                depth += period;
            }
            layers.insert(depth, range);
        }
    }
    layers.iter().map(|(depth, range)| format!("{depth}: {range}")).join("\n")
}

/// A few short scanners, which let some delay through.
pub fn small(rng: &mut Rng) -> String {
    loop {
        let (count, mut depth, mut lines) = (rng.u8(3..=6), 0, Vec::new());
        for _ in 0..count {
            lines.push(format!("{depth}: {}", rng.u8(2..=6)));
            depth += rng.u8(1..=3);
        }
        let input = lines.join("\n");
        if is_realistic(&input) {
            return input;
        }
    }
}

/// Whether the depths rise from 0, and some delay is safe.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|layers| {
        layers.first().is_some_and(|layer| layer.depth == 0)
            && layers.is_sorted_by_key(|layer| layer.depth)
            && part2(&layers).is_ok()
    })
}
