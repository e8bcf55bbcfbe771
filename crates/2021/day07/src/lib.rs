//! # [The Treachery of Whales](https://adventofcode.com/2021/day/7)
//!
//! Line up crabs for the least fuel, when a step costs 1 and when each costs 1 more than the last.
//!
//! **The best place is the median for steady costs, and within a step of the mean for rising
//! ones.**
//!
//! Techniques: closed form, brute force.
//!
//! Limits: positions lie within ±4,294,967,295.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const FURTHEST: i64 = u32::MAX as i64;

/// The position of each crab. There is at least one.
pub struct Crabs(Vec<i64>);

impl Crabs {
    fn fuel(&self, target: i64, cost: impl Fn(u128) -> u128) -> u128 {
        self.0.iter().map(|crab| cost(crab.abs_diff(target).into())).sum()
    }
}

/// Reads the positions, with commas between them.
#[aoc_generator(day7)]
pub fn parse(input: &str) -> Result<Crabs> {
    parse_all(separated(",", number_in(-FURTHEST..=FURTHEST)), input).map(Crabs)
}

/// The least fuel when every step costs 1.
#[aoc(day7, part1)]
pub fn part1(crabs: &Crabs) -> u128 {
    let median = *crabs.0.clone().select_nth_unstable(crabs.0.len() / 2).1;
    crabs.fuel(median, |steps| steps)
}

/// The least fuel when each step costs 1 more than the one before.
#[aoc(day7, part2)]
pub fn part2(crabs: &Crabs) -> u128 {
    let sum: i128 = crabs.0.iter().copied().map(i128::from).sum();
    let count = crabs.0.len() as i128;
    let mean = (sum + count / 2).div_euclid(count) as i64;
    (mean - 1..=mean + 1)
        .map(|target| crabs.fuel(target, |steps| steps * (steps + 1) / 2))
        .fold(u128::MAX, u128::min)
}

day!(
    2021, 7, "The Treachery of Whales",
    lesson: include_str!("../README.md"),
    small: sample::small,
);
