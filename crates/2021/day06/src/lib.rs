//! # [Lanternfish](https://adventofcode.com/2021/day/6)
//!
//! Each fish spawns when its timer runs out. Count the school after 80 days, and after 256.
//!
//! **Fish with the same timer behave alike, so nine counts describe the school.** They sit in a ring
//! that turns one place a day: those that spawn stay where they are, now standing for their young,
//! and the parents join the count seven places on.
//!
//! Techniques: counting by kind.
//!
//! Limits: timers run from 0 to 8.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const TIMERS: usize = 9;
const DAYS_BETWEEN_BIRTHS: usize = 7;

/// How many fish have each timer.
pub struct School([u128; TIMERS]);

impl School {
    fn size_after(&self, days: usize) -> u128 {
        let mut ring = self.0;
        for day in 0..days {
            ring[(day + DAYS_BETWEEN_BIRTHS) % TIMERS] += ring[day % TIMERS];
        }
        ring.iter().sum()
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
    school.size_after(80)
}

/// The number of fish after 256 days.
#[aoc(day6, part2)]
pub fn part2(school: &School) -> u128 {
    school.size_after(256)
}

day!(2021, 6, "Lanternfish");
