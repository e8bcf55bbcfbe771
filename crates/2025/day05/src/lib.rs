//! # [Cafeteria](https://adventofcode.com/2025/day/5)
//!
//! Ranges of IDs, which may overlap, are fresh. Count the listed IDs that are fresh, and then all
//! that could be.
//!
//! **Once the ranges are sorted and merged, a binary search finds an ID, and their lengths add up
//! to the rest.**
//!
//! Techniques: ranges, binary search.
//!
//! Limits: IDs fit 64 bits.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::RangeSet;
use advent_puzzle::prelude::*;

/// The IDs that are fresh, and those in stock.
pub struct Inventory {
    fresh: RangeSet<u64>,
    stock: Vec<u64>,
}

/// Reads one range a line, a blank line, and one ID a line.
#[aoc_generator(day5)]
pub fn parse(input: &str) -> Result<Inventory> {
    let (ranges, (), stock) = parse_all((lines(number_range), blank_line, lines(number)), input)?;
    Ok(Inventory { fresh: ranges.into_iter().collect(), stock })
}

/// How many IDs in stock are fresh.
#[aoc(day5, part1)]
pub fn part1(inventory: &Inventory) -> usize {
    inventory.stock.iter().filter(|&&id| inventory.fresh.contains(id)).count()
}

/// How many IDs are fresh.
#[aoc(day5, part2)]
pub fn part2(inventory: &Inventory) -> u128 {
    inventory.fresh.count()
}

day!(2025, 5, "Cafeteria", lesson: include_str!("../README.md"), small: sample::small);
