//! # [Chronal Calibration](https://adventofcode.com/2018/day/1)
//!
//! A frequency starts at zero and takes a list of changes. Part 1 finds where it ends. Part 2 goes
//! round the list until the frequency is one that it has been before.
//!
//! **Each lap shifts every frequency by the same drift, so only those with equal remainders can
//! meet.** Sorted by remainder and then along the drift, each first runs into its neighbour.
//!
//! Techniques: modular arithmetic, sorting.
//!
//! Limits: changes fit 32 bits. They stand on lines of their own, or have commas between them.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use itertools::Itertools;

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
#[aoc(day1, part2)]
pub fn part2(changes: &[i32]) -> Result<i64> {
    let drift = part1(changes);
    let (sign, stride) = (if drift < 0 { -1 } else { 1 }, drift.abs());
    let (mut first_lap, mut along) = (Vec::new(), 0_i64);
    for (step, &change) in changes.iter().enumerate() {
        first_lap.push((along.checked_rem_euclid(stride).unwrap_or(along), along, step));
        along += sign * i64::from(change);
    }
    first_lap.sort_unstable();

    let neighbours = first_lap.into_iter().tuple_windows().filter(|(a, b)| a.0 == b.0);
    let meetings = neighbours.map(|((_, behind, step), (_, ahead, later_step))| {
        let when =
            if behind == ahead { (0, later_step) } else { ((ahead - behind) / stride, step) };
        (when, sign * ahead)
    });
    match meetings.min() {
        Some((_, frequency)) => Ok(frequency),
        None if drift == 0 => Ok(0),
        None => bail!("the frequency drifts by {drift} a lap and never repeats"),
    }
}

day!(2018, 1, "Chronal Calibration");
