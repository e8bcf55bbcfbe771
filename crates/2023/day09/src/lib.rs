//! # [Mirage Maintenance](https://adventofcode.com/2023/day/9)
//!
//! Take differences of each history until they are all zero, and use them to extend it by one
//! value: forwards in part 1, and backwards in part 2.
//!
//! **The next value is the sum of the last entries of all the rows of differences.** The previous
//! value is the next one of the history reversed.
//!
//! Techniques: simulation.
//!
//! Limits: up to 1,000 values a history, of 64 bits, with differences and answers of 128. A history
//! whose differences never become all zero is an error.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const MOST_VALUES: usize = 1000;
const TOO_LARGE: &str = "the differences do not fit in 128 bits";

/// One reading over time.
pub struct History(Vec<i64>);

fn next_value(values: impl Iterator<Item = i64>) -> Result<i128> {
    let (mut row, mut next): (Vec<_>, _) = (values.map(i128::from).collect(), 0_i128);
    while row.iter().any(|&value| value != 0) {
        ensure!(row.len() > 1, "this history runs out before its differences are all zero");
        // The differences take the place of all but the last entry.
        for index in 1..row.len() {
            row[index - 1] = row[index].checked_sub(row[index - 1]).ok_or(TOO_LARGE)?;
        }
        next = row.pop().and_then(|last| next.checked_add(last)).ok_or(TOO_LARGE)?;
    }
    Ok(next)
}

fn total(values: impl Iterator<Item = Result<i128>>) -> Result<i128> {
    values.zip(1..).try_fold(0, |total, (value, line)| {
        Ok(value.map_err(|error| error.at(line, 1))?.checked_add(total).ok_or(TOO_LARGE)?)
    })
}

fn history(input: &str) -> Parsed<'_, History> {
    let (rest, values) = separated(" ", number).parse(input)?;
    if values.len() > MOST_VALUES {
        return Err(reject(input, format!("a history may have {MOST_VALUES} values")));
    }
    Ok((rest, History(values)))
}

/// Reads one history a line.
#[aoc_generator(day9)]
pub fn parse(input: &str) -> Result<Vec<History>> {
    parse_all(lines(history), input)
}

/// The sum of the next values.
#[aoc(day9, part1)]
pub fn part1(histories: &[History]) -> Result<i128> {
    total(histories.iter().map(|history| next_value(history.0.iter().copied())))
}

/// The sum of the previous values.
#[aoc(day9, part2)]
pub fn part2(histories: &[History]) -> Result<i128> {
    total(histories.iter().map(|history| next_value(history.0.iter().copied().rev())))
}

day!(
    2023, 9, "Mirage Maintenance",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
