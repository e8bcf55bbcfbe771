//! Safe reports of 5 to 8 levels, with up to two levels disturbed.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::parse;

fn report(rng: &mut Rng, length: usize, highest_start: i32) -> String {
    let (mut level, mut levels) = (rng.i32(0..=highest_start), Vec::new());
    for _ in 0..length {
        level += rng.i32(1..=3);
        levels.push(level);
    }
    for _ in 0..rng.usize(..3) {
        let index = rng.usize(..length);
        levels[index] = (levels[index] + rng.i32(-3..=3)).max(1);
    }
    if rng.bool() {
        levels.reverse();
    }
    levels.iter().join(" ")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let line = |_| {
        let length = rng.usize(5..=8);
        report(rng, length, 69)
    };
    (0..1000 * scale).map(line).join("\n")
}

pub fn small(rng: &mut Rng) -> String {
    (0..rng.u8(1..=3)).map(|_| report(rng, 5, 5)).join("\n")
}

/// Whether each report is as long as real ones, so that a solver may read a trend from its start.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|reports| reports.iter().all(|report| report.0.len() >= 5))
}
