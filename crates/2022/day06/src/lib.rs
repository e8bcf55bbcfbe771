//! # [Tuning Trouble](https://adventofcode.com/2022/day/6)
//!
//! Find where a stream of letters first has four different ones in a row, and then fourteen.
//!
//! **A run of different letters can start only after the earlier copy of its newest letter.** So
//! one pass that remembers where each letter was last seen knows the longest such run at every
//! place.
//!
//! Techniques: sliding window.
//!
//! Limits: the stream has only lower-case letters.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

fn end_of_marker(stream: &[u8], length: usize) -> Result<usize> {
    let (mut last_seen, mut before_run) = ([0; 256], 0);
    for (&letter, place) in stream.iter().zip(1..) {
        before_run = before_run.max(last_seen[usize::from(letter)]);
        last_seen[usize::from(letter)] = place;
        if place - before_run == length {
            return Ok(place);
        }
    }
    bail!("the stream never has {length} different letters in a row")
}

/// Reads one line of lower-case letters.
#[aoc_generator(day6)]
pub fn parse(input: &str) -> Result<Vec<u8>> {
    parse_all(run_of("a lower-case letter", |byte| byte.is_ascii_lowercase()).map(Vec::from), input)
}

/// The letters up to the end of the first packet marker.
#[aoc(day6, part1)]
pub fn part1(stream: &[u8]) -> Result<usize> {
    end_of_marker(stream, 4)
}

/// The letters up to the end of the first message marker.
#[aoc(day6, part2)]
pub fn part2(stream: &[u8]) -> Result<usize> {
    end_of_marker(stream, 14)
}

day!(
    2022, 6, "Tuning Trouble",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
