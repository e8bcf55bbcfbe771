//! Rows of up to 20 springs, of which over half are then hidden.

use std::ops::RangeInclusive;

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{fast, parse};

const ROWS: usize = 1000;

fn row(rng: &mut Rng, length: RangeInclusive<u8>) -> String {
    loop {
        let springs: String =
            (0..rng.u8(length.clone())).map(|_| if rng.bool() { '#' } else { '.' }).collect();
        let runs = springs.split('.').map(str::len).filter(|&run| run > 0).collect_vec();
        if (2..=6).contains(&runs.len()) {
            let hidden: String =
                springs.chars().map(|spring| if rng.u8(..5) < 3 { '?' } else { spring }).collect();
            return format!("{hidden} {}", runs.iter().join(","));
        }
    }
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..ROWS * scale).map(|_| row(rng, 10..=20)).join("\n")
}

pub fn small(rng: &mut Rng) -> String {
    (0..rng.u8(1..=2)).map(|_| row(rng, 4..=8)).join("\n")
}

/// Whether every row has an arrangement.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|all| all.iter().all(|record| fast::arrangements(record, 1) != Some(0)))
}
