//! # [Sonar Sweep](https://adventofcode.com/2021/day/1)
//!
//! Count how often a list of depths goes up: first reading by reading, then by sums of three.
//!
//! **Neighbouring sums share two readings, so only the one that enters and the one that leaves need
//! comparing.** No sum is ever needed.
//!
//! Techniques: sliding window.
//!
//! Limits: depths fit 32 bits.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

/// Reads one depth a line.
#[aoc_generator(day1)]
pub fn parse(input: &str) -> Result<Vec<u32>> {
    parse_all(lines(number), input)
}

/// How many readings are deeper than the one before.
#[aoc(day1, part1)]
pub fn part1(depths: &[u32]) -> usize {
    rises(depths, 1)
}

/// How many sums of three readings are larger than the sum before.
#[aoc(day1, part2)]
pub fn part2(depths: &[u32]) -> usize {
    rises(depths, 3)
}

fn rises(depths: &[u32], window: usize) -> usize {
    let entering = depths.get(window..).unwrap_or_default();
    depths.iter().zip(entering).filter(|(leaving, entering)| entering > leaving).count()
}

day!(
    2021, 1, "Sonar Sweep",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
