//! # [I Was Told There Would Be No Math](https://adventofcode.com/2015/day/2)
//!
//! Work out the paper that wraps a list of boxes, and the ribbon that ties them.
//!
//! **With a box's sides sorted, its smallest face and shortest way round both come from the first
//! two.**
//!
//! Techniques: geometry, sorting.
//!
//! Limits: a side is from 1 to a million feet.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const LONGEST_SIDE: u32 = 1_000_000;

/// The sides of a box, shortest first.
pub struct Present([u64; 3]);

impl Present {
    fn paper(&self) -> u64 {
        let [short, middle, long] = self.0;
        2 * (short * middle + middle * long + long * short) + short * middle
    }

    fn ribbon(&self) -> u64 {
        let [short, middle, long] = self.0;
        2 * (short + middle) + short * middle * long
    }
}

fn present(input: &str) -> Parsed<'_, Present> {
    let side = || number_in(1..=LONGEST_SIDE).map(u64::from);
    let (rest, (length, _, width, _, height)) =
        (side(), literal("x"), side(), literal("x"), side()).parse(input)?;
    let mut sides = [length, width, height];
    sides.sort_unstable();
    Ok((rest, Present(sides)))
}

/// Reads one box a line.
#[aoc_generator(day2)]
pub fn parse(input: &str) -> Result<Vec<Present>> {
    parse_all(lines(present), input)
}

/// The square feet of paper.
#[aoc(day2, part1)]
pub fn part1(presents: &[Present]) -> u128 {
    presents.iter().map(|present| u128::from(present.paper())).sum()
}

/// The feet of ribbon.
#[aoc(day2, part2)]
pub fn part2(presents: &[Present]) -> u128 {
    presents.iter().map(|present| u128::from(present.ribbon())).sum()
}

day!(
    2015, 2, "I Was Told There Would Be No Math",
    lesson: include_str!("../README.md"),
    small: sample::small,
);
