//! # [Go With The Flow](https://adventofcode.com/2018/day/19)
//!
//! A program jumps by writing to the register that holds its instruction pointer. Find what it
//! leaves in register 0, when that starts at 0 and when it starts at 1.
//!
//! **The program adds up a number's divisors by trying every pair of factors, so the device
//! recognises that loop and does it by trial division.** It checks each instruction of the loop,
//! under any naming of registers, and runs all else as written.
//!
//! Techniques: interpreters, program analysis, number theory.
//!
//! Limits: registers hold 64 bits without a sign, and a run takes up to 50,000,000 steps. Samples
//! do not scale.

mod sample;
#[cfg(test)]
mod tests;

use advent_machines::wrist::{Device, Program};
use advent_puzzle::prelude::*;

fn result(program: &Program, first: u64) -> Result<u64> {
    let mut device = Device::new(program, first);
    device.run()?;
    Ok(device.registers()[0])
}

/// Reads the program.
#[aoc_generator(day19)]
pub fn parse(input: &str) -> Result<Program> {
    Program::parse(input)
}

/// Register 0 at the end.
#[aoc(day19, part1)]
pub fn part1(program: &Program) -> Result<u64> {
    result(program, 0)
}

/// Register 0 at the end, if it starts at 1.
#[aoc(day19, part2)]
pub fn part2(program: &Program) -> Result<u64> {
    result(program, 1)
}

day!(2018, 19, "Go With The Flow", lesson: include_str!("../README.md"));
