//! # [The Treachery of Whales](https://adventofcode.com/2021/day/7)
//!
//! Line up crabs for the least fuel. When a step costs 1 the best place is the median, as moving
//! away from it takes more crabs further than nearer.
//!
//! When going `d` steps costs `(d² + d) / 2`, the squares alone are least at the mean, and the `d`
//! terms can pull that at most half a step. The total is convex, so the best whole position is
//! within one step of the rounded mean.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

/// The position of each crab. There is at least one.
pub struct Crabs(Vec<u32>);

impl Crabs {
    fn fuel(&self, target: u32, cost: impl Fn(u64) -> u64) -> u128 {
        self.0.iter().map(|crab| u128::from(cost(crab.abs_diff(target).into()))).sum()
    }
}

/// Reads the positions, with commas between them.
#[aoc_generator(day7)]
pub fn parse(input: &str) -> Result<Crabs> {
    parse_all(separated(",", number), input).map(Crabs)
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
    let (count, sum) = (crabs.0.len() as u128, crabs.fuel(0, |steps| steps));
    let mean = ((sum + count / 2) / count) as u32;
    (mean.saturating_sub(1)..=mean.saturating_add(1))
        .map(|target| crabs.fuel(target, |steps| steps * (steps + 1) / 2))
        .fold(u128::MAX, u128::min)
}

day!(2021, 7, "The Treachery of Whales");
