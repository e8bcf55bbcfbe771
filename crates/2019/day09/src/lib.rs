//! # [Sensor Boost](https://adventofcode.com/2019/day/9)
//!
//! An Intcode program uses relative addresses, large numbers and memory past its end. Given 1 it
//! tests the computer, and given 2 it works out some coordinates.
//!
//! **The shared Intcode machine runs the program, which prints one number unless it finds an
//! opcode at fault.**
//!
//! Techniques: interpreters.
//!
//! Limits: those of [`advent_machines::intcode`].

mod sample;
#[cfg(test)]
mod tests;

use advent_machines::intcode::Machine;
use advent_puzzle::prelude::*;

fn only_output(program: &Machine, mode: i64) -> Result<i64> {
    match *program.clone().finish(&[mode])? {
        [answer] => Ok(answer),
        [] => bail!("the program prints nothing"),
        [opcode, ..] => {
            bail!("the program prints several numbers, so it finds fault with {opcode}")
        }
    }
}

/// Reads the program.
#[aoc_generator(day9)]
pub fn parse(input: &str) -> Result<Machine> {
    input.parse()
}

/// The keycode that the test ends with.
#[aoc(day9, part1)]
pub fn part1(program: &Machine) -> Result<i64> {
    only_output(program, 1)
}

/// The coordinates.
#[aoc(day9, part2)]
pub fn part2(program: &Machine) -> Result<i64> {
    only_output(program, 2)
}

day!(2019, 9, "Sensor Boost");
