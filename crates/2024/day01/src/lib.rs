//! # [Historian Hysteria](https://adventofcode.com/2024/day/1)
//!
//! Two lists of numbers stand side by side. Add up the distances between them when paired in order,
//! then weigh each left number by how often it is on the right.
//!
//! **Sorting pairs the lists up, and a table of counts saves searching the right one.**
//!
//! Techniques: sorting, counting by kind.
//!
//! Limits: numbers fit 32 bits.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Tally;
use advent_puzzle::prelude::*;

/// The two columns of location numbers.
pub struct Lists {
    left: Vec<u32>,
    right: Vec<u32>,
}

/// Reads two numbers a line, with spaces between them.
#[aoc_generator(day1)]
pub fn parse(input: &str) -> Result<Lists> {
    let spaces = run_of("a space", |byte| byte == b' ');
    let pair = (number::<u32>, spaces, number::<u32>).map(|(left, _, right)| (left, right));
    let (left, right) = parse_all(lines(pair), input)?.into_iter().unzip();
    Ok(Lists { left, right })
}

/// The total distance between the lists, smallest against smallest.
#[aoc(day1, part1)]
pub fn part1(lists: &Lists) -> u64 {
    let (mut left, mut right) = (lists.left.clone(), lists.right.clone());
    left.sort_unstable();
    right.sort_unstable();
    left.into_iter().zip(right).map(|(left, right)| u64::from(left.abs_diff(right))).sum()
}

/// The sum of each left number times its count on the right.
#[aoc(day1, part2)]
pub fn part2(lists: &Lists) -> u128 {
    let counts: Tally<u32> = lists.right.iter().copied().collect();
    lists.left.iter().map(|id| u128::from(*id) * u128::from(counts.count(id))).sum()
}

day!(
    2024, 1, "Historian Hysteria",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
