//! # [Camp Cleanup](https://adventofcode.com/2022/day/4)
//!
//! Each pair of elves has two ranges of sections. In how many pairs does one range contain the
//! other, and in how many do they overlap?
//!
//! **Comparing the ends of two ranges tells how they lie, however long they are.**
//!
//! Techniques: ranges.
//!
//! Limits: sections fit 64 bits, and no range runs backwards.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use nom::sequence::separated_pair;

/// The sections that one elf cleans.
#[derive(Clone, Copy)]
pub struct Sections {
    first: u64,
    last: u64,
}

impl Sections {
    fn contains(self, other: Self) -> bool {
        self.first <= other.first && other.last <= self.last
    }

    fn overlaps(self, other: Self) -> bool {
        self.first <= other.last && other.first <= self.last
    }
}

fn sections(input: &str) -> Parsed<'_, Sections> {
    number_range.map(|ids| Sections { first: *ids.start(), last: *ids.end() }).parse(input)
}

/// Reads one pair a line.
#[aoc_generator(day4)]
pub fn parse(input: &str) -> Result<Vec<(Sections, Sections)>> {
    parse_all(lines(separated_pair(sections, literal(","), sections)), input)
}

/// The pairs in which one range contains the other.
#[aoc(day4, part1)]
pub fn part1(pairs: &[(Sections, Sections)]) -> usize {
    pairs.iter().filter(|&&(one, other)| one.contains(other) || other.contains(one)).count()
}

/// The pairs whose ranges overlap.
#[aoc(day4, part2)]
pub fn part2(pairs: &[(Sections, Sections)]) -> usize {
    pairs.iter().filter(|&&(one, other)| one.overlaps(other)).count()
}

day!(2022, 4, "Camp Cleanup", lesson: include_str!("../README.md"), small: sample::small);
