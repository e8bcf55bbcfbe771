//! # [Day {{day}}](https://adventofcode.com/{{year}}/day/{{day}})
//!
//! Say what the puzzle asks, then the idea in bold, the techniques and the limits, as
//! `docs/writing-a-day.md` shows.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

/// Reads a number from each line.
#[aoc_generator(day{{day}})]
pub fn parse(input: &str) -> Result<Vec<i64>> {
    parse_all(lines(number), input)
}

/// The answer to part 1.
#[aoc(day{{day}}, part1)]
pub fn part1(_numbers: &[i64]) -> Result<i64> {
    Err(Error::unsolved())
}
{{if_part2}}
/// The answer to part 2.
#[aoc(day{{day}}, part2)]
pub fn part2(_numbers: &[i64]) -> Result<i64> {
    Err(Error::unsolved())
}
{{end}}
day! {
    {{year}},
    {{day}},
    {{title}},
    lesson: include_str!("../README.md"),
    small: sample::small,
}
