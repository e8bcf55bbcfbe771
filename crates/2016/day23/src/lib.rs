//! # [Safe Cracking](https://adventofcode.com/2016/day/23)
//!
//! Run an assembunny program that rewrites itself with `tgl`, starting with 7 in register `a`, and
//! then with 12. What does it leave there?
//!
//! **Nearly all of its time goes on multiplying by counting, and the machine does such a loop in
//! one step.** It looks at the code afresh each time, so toggling cannot mislead it. A real program
//! works out a factorial and adds a product to it.
//!
//! Techniques: interpreters, program analysis.
//!
//! Limits: at most 1,000 lines, registers of 64 bits, and 50 million steps. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use advent_machines::assembunny::{Machine, Program};
use advent_puzzle::prelude::*;

fn value_for_safe(program: &Program, eggs: i64) -> Result<i64> {
    Ok(Machine::new(program, [eggs, 0, 0, 0]).finish()?[0])
}

/// Reads the program.
#[aoc_generator(day23)]
pub fn parse(input: &str) -> Result<Program> {
    input.parse()
}

/// The result for 7 eggs.
#[aoc(day23, part1)]
pub fn part1(program: &Program) -> Result<i64> {
    value_for_safe(program, 7)
}

/// The result for 12.
#[aoc(day23, part2)]
pub fn part2(program: &Program) -> Result<i64> {
    value_for_safe(program, 12)
}

day!(
    2016, 23, "Safe Cracking",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
