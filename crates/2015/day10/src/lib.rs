//! # [Elves Look, Elves Say](https://adventofcode.com/2015/day/10)
//!
//! A row of digits is read aloud, each run as its length and its digit, to make the next row. How
//! long is the row after 40 readings, and after 50?
//!
//! **Make each row in one pass over the runs of the last.**
//!
//! Techniques: strings, counting by kind.
//!
//! Limits: at most 200 readings. The plain solver stops at a row of 100,000,000 digits.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const STEPS: Param<u32> = Param::per_part("steps", [40, 50], 0..=200);
const MOST_DIGITS: usize = 100_000_000;

/// The first row, as text.
pub struct Digits(Vec<u8>);

fn runs(digits: &[u8]) -> impl Iterator<Item = &[u8]> {
    digits.chunk_by(u8::eq)
}

fn say(digits: &[u8]) -> Vec<u8> {
    let mut said = Vec::with_capacity(2 * digits.len());
    for run in runs(digits) {
        match run.len() {
            short @ ..10 => said.push(b'0' + short as u8),
            long => said.extend(long.to_string().bytes()),
        }
        said.push(run[0]);
    }
    said
}

fn length_after(Digits(first): &Digits, steps: u32) -> Result<usize> {
    let mut row = first.clone();
    for _ in 0..steps {
        row = say(&row);
        ensure!(row.len() <= MOST_DIGITS, "the row grows past {MOST_DIGITS} digits");
    }
    Ok(row.len())
}

/// Reads the first row.
#[aoc_generator(day10)]
pub fn parse(input: &str) -> Result<Digits> {
    parse_all(run_of("a digit", |byte| byte.is_ascii_digit()).map(|row| Digits(row.into())), input)
}

/// The length after 40 readings.
#[aoc(day10, part1, plain)]
pub fn part1_plain(digits: &Digits) -> Result<usize> {
    length_after(digits, STEPS.part1())
}

/// The length after 50 readings.
#[aoc(day10, part2, plain)]
pub fn part2_plain(digits: &Digits) -> Result<usize> {
    length_after(digits, STEPS.part2())
}

/// Part 1, tuned.
#[aoc(day10, part1)]
pub fn part1(digits: &Digits) -> Result<u128> {
    fast::length_after(digits, STEPS.part1())
}

/// Part 2, tuned.
#[aoc(day10, part2)]
pub fn part2(digits: &Digits) -> Result<u128> {
    fast::length_after(digits, STEPS.part2())
}

day!(
    2015, 10, "Elves Look, Elves Say",
    lesson: include_str!("../README.md"),
    realistic: sample::is_realistic,
    params: &[&STEPS],
);
