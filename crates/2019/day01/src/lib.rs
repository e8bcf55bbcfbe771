//! # [The Tyranny of the Rocket Equation](https://adventofcode.com/2019/day/1)
//!
//! Each module needs fuel according to its mass. In part 2 that fuel needs fuel too.
//!
//! **Fuel shrinks by two thirds each time that it is itself fuelled, so the chain soon reaches
//! nothing.** A mass too small to need fuel needs none, and never less.
//!
//! Techniques: simulation.
//!
//! Limits: masses fit 64 bits.

mod sample;
#[cfg(test)]
mod tests;

use std::iter::successors;

use advent_puzzle::prelude::*;

fn fuel(mass: u64) -> Option<u64> {
    (mass / 3).checked_sub(2)
}

/// Reads one mass a line.
#[aoc_generator(day1)]
pub fn parse(input: &str) -> Result<Vec<u64>> {
    parse_all(lines(number), input)
}

/// The fuel for the modules.
#[aoc(day1, part1)]
pub fn part1(masses: &[u64]) -> u128 {
    masses.iter().filter_map(|&mass| fuel(mass)).map(u128::from).sum()
}

/// The fuel for the modules and for their fuel.
#[aoc(day1, part2)]
pub fn part2(masses: &[u64]) -> u128 {
    let loads = |&mass: &u64| successors(fuel(mass), |&load| fuel(load));
    masses.iter().flat_map(loads).map(u128::from).sum()
}

day!(
    2019, 1, "The Tyranny of the Rocket Equation",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
