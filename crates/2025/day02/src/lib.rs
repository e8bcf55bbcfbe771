//! # [Gift Shop](https://adventofcode.com/2025/day/2)
//!
//! Add up the IDs in some ranges that are one block of digits written twice, and then those that
//! are one written twice or more.
//!
//! **Repeating a block multiplies it by a number like 10101, so the IDs of one pattern are an
//! arithmetic series.** In part 2 an ID counts under its shortest block alone: from each pattern's
//! sum go those of the blocks that divide it.
//!
//! Techniques: closed form, number theory, ranges.
//!
//! Limits: IDs fit 64 bits. An ID that is in several ranges counts once.

mod sample;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use advent_algo::RangeSet;
use advent_puzzle::prelude::*;

/// The IDs to check.
pub struct Ids(RangeSet<u64>);

impl Ids {
    /// Adds up `sum` over each range and each number of digits in it.
    fn total(&self, sum: impl Fn(&RangeInclusive<u64>, u32) -> u128) -> u128 {
        let digits = |id: &u64| id.checked_ilog10().unwrap_or(0) + 1;
        let by_length = |ids: RangeInclusive<u64>| -> u128 {
            (digits(ids.start())..=digits(ids.end())).map(|length| sum(&ids, length)).sum()
        };
        self.0.ranges().map(by_length).sum()
    }
}

/// The sum of the IDs of `length` digits that repeat a block of `block` digits.
fn repeating(ids: &RangeInclusive<u64>, length: u32, block: u32) -> u128 {
    let blocks = 10_u128.pow(block);
    let factor = (10_u128.pow(length) - 1) / (blocks - 1);
    let first = u128::from(*ids.start()).div_ceil(factor).max(blocks / 10);
    let last = (u128::from(*ids.end()) / factor).min(blocks - 1);
    (first + last) * (last + 1).saturating_sub(first) / 2 * factor
}

/// The same for any shortest block that divides `block` and is shorter than it.
fn repeating_within(ids: &RangeInclusive<u64>, length: u32, block: u32) -> u128 {
    let shorter = (1..block).filter(|&shorter| block.is_multiple_of(shorter));
    shorter.map(|it| repeating(ids, length, it) - repeating_within(ids, length, it)).sum()
}

/// Reads ranges with commas between them. A line may break after a comma.
#[aoc_generator(day2)]
pub fn parse(input: &str) -> Result<Ids> {
    let ranges =
        separated(",", nom::sequence::preceded(nom::combinator::opt(newline), number_range));
    Ok(Ids(parse_all(ranges, input)?.into_iter().collect()))
}

/// The sum of the IDs that are a block written twice.
#[aoc(day2, part1)]
pub fn part1(ids: &Ids) -> u128 {
    ids.total(|ids, length| if length % 2 == 0 { repeating(ids, length, length / 2) } else { 0 })
}

/// The sum of the IDs that are a block written twice or more.
#[aoc(day2, part2)]
pub fn part2(ids: &Ids) -> u128 {
    ids.total(|ids, length| repeating_within(ids, length, length))
}

day!(2025, 2, "Gift Shop");
