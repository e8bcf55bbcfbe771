//! # [Gift Shop](https://adventofcode.com/2025/day/2)
//!
//! Add up the IDs in some ranges that are one block of digits written twice, and then those that
//! are one written twice or more.
//!
//! **Build the repeating IDs instead of searching for them: repeating a block multiplies it by a
//! number like 10101.** A set keeps an ID from counting under two lengths of block.
//!
//! Techniques: brute force, closed form, number theory, ranges.
//!
//! Limits: IDs fit 64 bits. An ID that is in several ranges counts once. The plain solver lists at
//! most 10 million IDs.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use advent_algo::{Budget, RangeSet};
use advent_puzzle::prelude::*;
use nom::combinator::opt;
use nom::sequence::preceded;
use rustc_hash::FxHashSet;

const MOST_LISTED: u64 = 10_000_000;

/// The IDs to check.
pub struct Ids(RangeSet<u64>);

/// The IDs in a range that are `factor` times one of the `blocks`.
struct Repeats {
    blocks: RangeInclusive<u128>,
    factor: u128,
}

/// The numbers of digits that the IDs of a range have.
fn lengths(ids: &RangeInclusive<u64>) -> RangeInclusive<u32> {
    let digits = |id: &u64| id.checked_ilog10().unwrap_or(0) + 1;
    digits(ids.start())..=digits(ids.end())
}

/// The IDs of `length` digits that repeat a block of `block` digits.
fn repeats(ids: &RangeInclusive<u64>, length: u32, block: u32) -> Repeats {
    let (smallest, greatest) = (10_u128.pow(block - 1), 10_u128.pow(block) - 1);
    // For example, 999999 / 99 is 10101.
    let factor = (10_u128.pow(length) - 1) / greatest;
    let first = u128::from(*ids.start()).div_ceil(factor).max(smallest);
    let last = (u128::from(*ids.end()) / factor).min(greatest);
    Repeats { blocks: first..=last, factor }
}

impl Ids {
    /// The sum of the IDs that are a block written from two to `most_times` times.
    fn invalid_sum(&self, most_times: u32) -> Result<u128> {
        let (mut invalid, mut budget) =
            (FxHashSet::default(), Budget::new(MOST_LISTED).counting("IDs"));
        for ids in self.0.ranges() {
            for length in lengths(&ids) {
                for times in (2..=most_times.min(length)).filter(|&it| length.is_multiple_of(it)) {
                    let Repeats { blocks, factor } = repeats(&ids, length, length / times);
                    for block in blocks {
                        budget.spend(1)?;
                        invalid.insert(block * factor);
                    }
                }
            }
        }
        Ok(invalid.into_iter().sum())
    }
}

/// Reads ranges with commas between them. A line may break after a comma.
#[aoc_generator(day2)]
pub fn parse(input: &str) -> Result<Ids> {
    let ranges = separated(",", preceded(opt(newline), number_range));
    Ok(Ids(parse_all(ranges, input)?.into_iter().collect()))
}

/// The sum of the IDs that are a block written twice.
#[aoc(day2, part1, plain)]
pub fn part1_plain(ids: &Ids) -> Result<u128> {
    ids.invalid_sum(2)
}

/// The sum of the IDs that are a block written twice or more.
#[aoc(day2, part2, plain)]
pub fn part2_plain(ids: &Ids) -> Result<u128> {
    ids.invalid_sum(u32::MAX)
}

/// Part 1, tuned.
#[aoc(day2, part1)]
pub fn part1(ids: &Ids) -> u128 {
    fast::twice(ids)
}

/// Part 2, tuned.
#[aoc(day2, part2)]
pub fn part2(ids: &Ids) -> u128 {
    fast::twice_or_more(ids)
}

day!(
    2025, 2, "Gift Shop",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
