//! # [Calorie Counting](https://adventofcode.com/2022/day/1)
//!
//! Each elf carries some snacks. How many calories has the best-stocked elf, and the best three
//! together?
//!
//! **Add up each paragraph, and take the largest totals.**
//!
//! Techniques: sorting, parsing.
//!
//! Limits: a snack's calories fit 32 bits. Part 2 needs three elves.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use itertools::Itertools;

/// The calories of one elf's snacks.
pub struct Elf(Vec<u32>);

impl Elf {
    fn calories(&self) -> u64 {
        self.0.iter().copied().map(u64::from).sum()
    }
}

fn carried_by_best(count: usize, elves: &[Elf]) -> Result<u64> {
    ensure!(elves.len() >= count, "there are fewer than {count} elves");
    Ok(elves.iter().map(Elf::calories).k_largest(count).sum())
}

/// Reads one snack a line, with blank lines between the elves.
#[aoc_generator(day1)]
pub fn parse(input: &str) -> Result<Vec<Elf>> {
    parse_all(paragraphs(lines(number).map(Elf)), input)
}

/// The most calories that one elf carries.
#[aoc(day1, part1)]
pub fn part1(elves: &[Elf]) -> Result<u64> {
    carried_by_best(1, elves)
}

/// The most calories that three elves carry.
#[aoc(day1, part2)]
pub fn part2(elves: &[Elf]) -> Result<u64> {
    carried_by_best(3, elves)
}

day!(
    2022, 1, "Calorie Counting",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
