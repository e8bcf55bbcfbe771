//! # [Red-Nosed Reports](https://adventofcode.com/2024/day/2)
//!
//! A report is safe if its levels all rise or all fall, by 1 to 3 at a time. Count the safe ones,
//! and then those that are safe with one level left out.
//!
//! **Only leaving out one of the two levels at the first bad step can mend a report.** Any other
//! choice keeps that step.
//!
//! Techniques: brute force, greedy choice.
//!
//! Limits: levels fit 32 bits. A report of one level is safe.

mod sample;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use advent_puzzle::prelude::*;

type Trend = RangeInclusive<i64>;

/// The safe steps of a rising report, and of a falling one.
const TRENDS: [Trend; 2] = [1..=3, -3..=-1];

/// One line's levels.
pub struct Report(Vec<i32>);

fn is_safe_step(from: i32, to: i32, trend: &Trend) -> bool {
    trend.contains(&(i64::from(to) - i64::from(from)))
}

impl Report {
    fn first_bad_step(&self, trend: &Trend) -> Option<usize> {
        self.0.array_windows().position(|&[from, to]| !is_safe_step(from, to, trend))
    }

    fn is_safe_without(&self, index: usize, trend: &Trend) -> bool {
        let rest = self.0[..index].iter().chain(&self.0[index + 1..]);
        rest.is_sorted_by(|&&from, &&to| is_safe_step(from, to, trend))
    }
}

/// Reads one report a line.
#[aoc_generator(day2)]
pub fn parse(input: &str) -> Result<Vec<Report>> {
    parse_all(lines(separated(" ", number).map(Report)), input)
}

/// How many reports are safe.
#[aoc(day2, part1)]
pub fn part1(reports: &[Report]) -> usize {
    let is_safe =
        |report: &&Report| TRENDS.iter().any(|trend| report.first_bad_step(trend).is_none());
    reports.iter().filter(is_safe).count()
}

/// How many reports are safe if one level may be left out.
#[aoc(day2, part2)]
pub fn part2(reports: &[Report]) -> usize {
    let can_follow = |report: &Report, trend| {
        report.first_bad_step(trend).is_none_or(|at| {
            report.is_safe_without(at, trend) || report.is_safe_without(at + 1, trend)
        })
    };
    reports.iter().filter(|report| TRENDS.iter().any(|trend| can_follow(report, trend))).count()
}

day!(
    2024, 2, "Red-Nosed Reports",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
