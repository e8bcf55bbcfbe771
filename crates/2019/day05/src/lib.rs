//! # [Sunny with a Chance of Asteroids](https://adventofcode.com/2019/day/5)
//!
//! An Intcode program tests the computer that it runs on. Given a system's number, it prints 0 for
//! each test that passes, and then a diagnostic code.
//!
//! **The shared Intcode machine runs the program, and every output but the last must be 0.**
//!
//! Techniques: interpreters.
//!
//! Limits: those of [`advent_machines::intcode`].

mod sample;
#[cfg(test)]
mod tests;

use advent_machines::intcode::Machine;
use advent_puzzle::prelude::*;

const AIR_CONDITIONER: i64 = 1;
const RADIATOR: i64 = 5;

fn diagnostic_code(program: &Machine, system: i64) -> Result<i64> {
    let mut machine = program.clone();
    let (&code, tests) =
        machine.finish(&[system])?.split_last().ok_or("the program prints nothing")?;
    if let Some(failed) = tests.iter().position(|&error| error != 0) {
        bail!("the program's test {} is off by {}", failed + 1, tests[failed]);
    }
    Ok(code)
}

/// Reads the program.
#[aoc_generator(day5)]
pub fn parse(input: &str) -> Result<Machine> {
    input.parse()
}

/// The air conditioner's diagnostic code.
#[aoc(day5, part1)]
pub fn part1(program: &Machine) -> Result<i64> {
    diagnostic_code(program, AIR_CONDITIONER)
}

/// The radiator's diagnostic code.
#[aoc(day5, part2)]
pub fn part2(program: &Machine) -> Result<i64> {
    diagnostic_code(program, RADIATOR)
}

day!(2019, 5, "Sunny with a Chance of Asteroids");
