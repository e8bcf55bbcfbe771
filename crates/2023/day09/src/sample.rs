//! Polynomials, grown from small first differences.

use std::ops::RangeInclusive;

use advent_puzzle::Rng;
use itertools::Itertools;

const HISTORIES: usize = 200;
const VALUES: usize = 21;

fn history(rng: &mut Rng, values: usize, first: RangeInclusive<i64>) -> String {
    let mut differences =
        (0..rng.usize(2..values - 1)).map(|_| rng.i64(first.clone())).collect_vec();
    let value = |_| {
        for order in 1..differences.len() {
            differences[order - 1] += differences[order];
        }
        differences[0]
    };
    (0..values).map(value).join(" ")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..HISTORIES * scale).map(|_| history(rng, VALUES, -9..=14)).join("\n")
}

pub fn small(rng: &mut Rng) -> String {
    let values = rng.usize(4..=7);
    (0..rng.u8(1..=2)).map(|_| history(rng, values, -3..=3)).join("\n")
}

/// Whether the histories are equally long, and have at least three values.
pub fn is_realistic(input: &str) -> bool {
    let lengths = input.lines().map(|line| line.split(' ').count());
    lengths.dedup().exactly_one().is_ok_and(|length| length >= 3)
}
