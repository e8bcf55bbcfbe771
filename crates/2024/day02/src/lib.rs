//! # [Red-Nosed Reports](https://adventofcode.com/2024/day/2)
//!
//! A report is safe if its levels all rise or all fall, by 1 to 3 at a time. Count the safe ones,
//! and then those that are safe with one level left out.
//!
//! **A report is short, so try it without each level in turn.**
//!
//! Techniques: brute force.
//!
//! Limits: levels fit 32 bits, and a report has up to 100 of them. A report of one level is safe.

mod sample;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use advent_puzzle::prelude::*;
use itertools::Itertools;

const MOST_LEVELS: usize = 100;

/// The safe steps of a rising report, and of a falling one.
const TRENDS: [RangeInclusive<i64>; 2] = [1..=3, -3..=-1];

/// One line's levels.
pub struct Report(Vec<i32>);

/// Whether the levels that are not left out all follow one trend.
fn is_safe(Report(levels): &Report, left_out: Option<usize>) -> bool {
    TRENDS.iter().any(|trend| {
        let kept = (0..levels.len()).filter(|&index| Some(index) != left_out);
        let mut steps = kept.map(|index| i64::from(levels[index])).tuple_windows();
        steps.all(|(from, to)| trend.contains(&(to - from)))
    })
}

/// Reads one report a line.
#[aoc_generator(day2)]
pub fn parse(input: &str) -> Result<Vec<Report>> {
    let reports = parse_all(lines(separated(" ", number).map(Report)), input)?;
    if let Some(index) = reports.iter().position(|report| report.0.len() > MOST_LEVELS) {
        return Err(Error::new(format!("a report may have {MOST_LEVELS} levels")).at(index + 1, 1));
    }
    Ok(reports)
}

/// How many reports are safe.
#[aoc(day2, part1)]
pub fn part1(reports: &[Report]) -> usize {
    reports.iter().filter(|report| is_safe(report, None)).count()
}

/// How many reports are safe if one level may be left out.
#[aoc(day2, part2)]
pub fn part2(reports: &[Report]) -> usize {
    // A report that is safe as it is stays safe without its first level.
    let is_tolerable = |report: &&Report| (0..report.0.len()).any(|at| is_safe(report, Some(at)));
    reports.iter().filter(is_tolerable).count()
}

day!(
    2024, 2, "Red-Nosed Reports",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
