//! Four moons near the origin. Each axis is drawn again until its period is like a real one.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::period;

/// Each axis has a period above `shortest`, and comes to a standstill within `most_steps`.
fn moons(rng: &mut Rng, farthest: i64, shortest: u64, most_steps: u64) -> String {
    let [x, y, z] = [(); 3].map(|()| {
        loop {
            let start = [(); 4].map(|()| rng.i64(-farthest..=farthest));
            if period(&start, most_steps).is_some_and(|period| period > shortest) {
                break start;
            }
        }
    });
    (0..4).map(|moon| format!("<x={}, y={}, z={}>", x[moon], y[moon], z[moon])).join("\n")
}

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    moons(rng, 19, 20_000, 140_000)
}

pub fn small(rng: &mut Rng) -> String {
    moons(rng, 4, 4, 500)
}

/// Whether there are four moons.
pub fn is_realistic(input: &str) -> bool {
    input.trim_end().lines().count() == 4
}
