//! # [Lanternfish](https://adventofcode.com/2021/day/6)
//!
//! Each fish spawns when its timer runs out. Count the school after 80 days, and after 256.
//!
//! **Fish with the same timer behave alike, so nine counts describe the school.**
//!
//! Techniques: counting by kind.
//!
//! Limits: timers run from 0 to 8. The parameter `steps` sets the days of both parts, up to 800,
//! which keeps the count within 128 bits.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const TIMERS: usize = 9;
const AFTER_SPAWNING: usize = 6;
const DAYS: Param<usize> = Param::per_part("steps", [80, 256], 0..=800);

/// How many fish have each timer.
pub struct School([u128; TIMERS]);

impl School {
    fn size_after(&self, days: usize) -> u128 {
        let mut counts = self.0;
        for _ in 0..days {
            let parents = counts[0];
            // Every timer falls by one. The count that comes round to 8 stands for the young.
            counts.rotate_left(1);
            counts[AFTER_SPAWNING] += parents;
        }
        counts.iter().sum()
    }
}

/// Reads the timers, with commas between them.
#[aoc_generator(day6)]
pub fn parse(input: &str) -> Result<School> {
    let mut counts = [0; TIMERS];
    parse_all(separated(",", number_in(0..=TIMERS - 1).map(|timer| counts[timer] += 1)), input)?;
    Ok(School(counts))
}

/// The number of fish after 80 days.
#[aoc(day6, part1)]
pub fn part1(school: &School) -> u128 {
    school.size_after(DAYS.part1())
}

/// The number of fish after 256 days.
#[aoc(day6, part2)]
pub fn part2(school: &School) -> u128 {
    school.size_after(DAYS.part2())
}

day!(
    2021, 6, "Lanternfish",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    params: &[&DAYS],
);
