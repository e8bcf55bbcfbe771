//! # [Leonardo's Monorail](https://adventofcode.com/2016/day/12)
//!
//! Run an assembunny program and read register `a`. Then run it again with `c` set to 1.
//!
//! **Nearly all of its time goes on adding by counting, and the machine does such a loop in one
//! step.** A real program works out a Fibonacci number and adds a product to it.
//!
//! Techniques: interpreters, program analysis.
//!
//! Limits: at most 1,000 lines, registers of 64 bits, and 50 million steps. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use advent_machines::assembunny::{Machine, Program};
use advent_puzzle::prelude::*;

/// Reads the program.
#[aoc_generator(day12)]
pub fn parse(input: &str) -> Result<Program> {
    input.parse()
}

/// Register `a` at the end.
#[aoc(day12, part1)]
pub fn part1(program: &Program) -> Result<i64> {
    Ok(Machine::new(program, [0; 4]).finish()?[0])
}

/// The same when `c` starts at 1.
#[aoc(day12, part2)]
pub fn part2(program: &Program) -> Result<i64> {
    Ok(Machine::new(program, [0, 0, 1, 0]).finish()?[0])
}

day!(
    2016, 12, "Leonardo's Monorail",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
