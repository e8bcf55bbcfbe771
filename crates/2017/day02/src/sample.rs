//! Rows of sixteen numbers, with one dividing pair planted in each.

use std::ops::Range;

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{parse, part2};

const SIDE: usize = 16;

fn row(rng: &mut Rng, length: usize, divisor: u32, multiple: u32, others: &Range<u32>) -> String {
    let mut numbers = vec![divisor, multiple];
    while numbers.len() < length {
        let new = rng.u32(others.clone());
        if numbers.iter().all(|&old| !new.max(old).is_multiple_of(new.min(old))) {
            numbers.push(new);
        }
    }
    rng.shuffle(&mut numbers);
    numbers.iter().join("\t")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let line = |_| {
        let (divisor, quotient) = (rng.u32(50..400), rng.u32(2..20));
        row(rng, SIDE, divisor, divisor * quotient, &(50..7000))
    };
    (0..SIDE * scale).map(line).join("\n")
}

pub fn small(rng: &mut Rng) -> String {
    let (rows, length) = (rng.u8(1..=3), rng.usize(3..=4));
    let line = |_| {
        let (divisor, quotient) = (rng.u32(2..9), rng.u32(2..5));
        row(rng, length, divisor, divisor * quotient, &(2..30))
    };
    (0..rows).map(line).join("\n")
}

/// Whether the rows are of one length, and each has different numbers and one dividing pair.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|rows| {
        rows.iter().map(|row| row.0.len()).all_equal()
            && rows.iter().all(|row| row.0.iter().all_unique())
            && part2(&rows).is_ok()
    })
}
