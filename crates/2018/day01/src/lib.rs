//! # [Chronal Calibration](https://adventofcode.com/2018/day/1)
//!
//! A frequency starts at zero and takes a list of changes. Part 1 finds where it ends. Part 2 goes
//! round the list until the frequency is one that it has been before.
//!
//! **Go round and round the list, with a set of the frequencies seen so far.**
//!
//! Techniques: hashing, parsing, simulation, modular arithmetic, sorting.
//!
//! Limits: changes fit 32 bits. They stand on lines of their own, or have commas between them. The
//! plain solver makes up to 5,000,000 changes.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_puzzle::prelude::*;
use rustc_hash::FxHashSet;

const MOST_CHANGES: u64 = 5_000_000;

/// Reads the changes.
#[aoc_generator(day1)]
pub fn parse(input: &str) -> Result<Vec<i32>> {
    Ok(parse_all(lines(separated(", ", number)), input)?.concat())
}

/// The frequency after one lap.
#[aoc(day1, part1)]
pub fn part1(changes: &[i32]) -> i64 {
    changes.iter().copied().map(i64::from).sum()
}

/// The first frequency that is reached twice.
#[aoc(day1, part2, plain)]
pub fn part2_plain(changes: &[i32]) -> Result<i64> {
    ensure!(!changes.is_empty(), "there are no changes");
    let mut budget = Budget::new(MOST_CHANGES).counting("changes");
    let (mut seen, mut frequency, mut next) = (FxHashSet::default(), 0, 0);
    while seen.insert(frequency) {
        budget.spend(1)?;
        frequency += i64::from(changes[next]);
        next = (next + 1) % changes.len();
    }
    Ok(frequency)
}

/// Part 2, tuned.
#[aoc(day1, part2)]
pub fn part2(changes: &[i32]) -> Result<i64> {
    fast::first_repeat(changes)
}

day!(
    2018, 1, "Chronal Calibration",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
