//! # [Firewall Rules](https://adventofcode.com/2016/day/20)
//!
//! A firewall blocks ranges of addresses. Which is the lowest address that it allows, and how many
//! does it allow?
//!
//! **Once the ranges are sorted and merged, the allowed addresses are the gaps between them.**
//!
//! Techniques: ranges, sorting.
//!
//! Limits: addresses fit 32 bits.

mod sample;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use advent_algo::RangeSet;
use advent_puzzle::prelude::*;

const LAST: Param<u32> = Param::new("last", u32::MAX, 0..=u32::MAX);

/// The blocked addresses.
pub struct Firewall(RangeSet<u32>);

impl Firewall {
    fn allowed(&self) -> impl Iterator<Item = RangeInclusive<u32>> {
        self.0.gaps(0..=LAST.get())
    }
}

/// Reads one range a line.
#[aoc_generator(day20)]
pub fn parse(input: &str) -> Result<Firewall> {
    Ok(Firewall(parse_all(lines(number_range), input)?.into_iter().collect()))
}

/// The lowest allowed address.
#[aoc(day20, part1)]
pub fn part1(firewall: &Firewall) -> Result<u32> {
    Ok(*firewall.allowed().next().ok_or("every address is blocked")?.start())
}

/// The number of allowed addresses.
#[aoc(day20, part2)]
pub fn part2(firewall: &Firewall) -> u64 {
    firewall.allowed().map(|gap| u64::from(gap.end() - gap.start()) + 1).sum()
}

day!(
    2016, 20, "Firewall Rules",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    params: &[&LAST],
);
