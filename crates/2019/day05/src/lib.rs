//! # [Sunny with a Chance of Asteroids](https://adventofcode.com/2019/day/5)
//!
//! An Intcode program tests the computer that it runs on. Given a system's number, it prints 0 for
//! each test that passes, and then a diagnostic code.
//!
//! **Put the modes in one function that reads a parameter and one that writes to it, so that each
//! opcode takes a line.**
//!
//! Techniques: interpreters.
//!
//! Limits: numbers fit 64 bits, and a run has the steps and outputs that
//! [`advent_machines::intcode`] allows. That is the whole computer, and this is as much of it as
//! the day builds.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_machines::intcode::{MOST_OUTPUTS, MOST_STEPS};
use advent_puzzle::prelude::*;
use nom::combinator::opt;
use nom::sequence::preceded;

const AIR_CONDITIONER: i64 = 1;
const RADIATOR: i64 = 5;

/// The numbers that the memory holds before a run.
pub struct Program(Vec<i64>);

struct Computer {
    memory: Vec<i64>,
    /// The address of the next instruction.
    at: usize,
    input: Option<i64>,
    outputs: Vec<i64>,
}

impl Computer {
    fn new(program: &Program, input: i64) -> Self {
        Self { memory: program.0.clone(), at: 0, input: Some(input), outputs: Vec::new() }
    }

    fn fault(&self, what: &str) -> Error {
        Error::new(format!("at address {}, the program {what}", self.at))
    }

    fn address(&self, number: i64) -> Result<usize> {
        let address = usize::try_from(number).ok().filter(|&cell| cell < self.memory.len());
        address.ok_or_else(|| self.fault(&format!("has no cell {number}")))
    }

    fn opcode(&self) -> i64 {
        self.memory[self.at] % 100
    }

    /// The mode of the instruction's `nth` parameter, counted from 1, and the parameter itself.
    fn parameter(&self, nth: u32) -> Result<(i64, i64)> {
        let mode = self.memory[self.at] / 10_i64.pow(nth + 1) % 10;
        Ok((mode, self.memory[self.address(self.at as i64 + i64::from(nth))?]))
    }

    fn read(&self, nth: u32) -> Result<i64> {
        match self.parameter(nth)? {
            (0, position) => Ok(self.memory[self.address(position)?]),
            (1, immediate) => Ok(immediate),
            (mode, _) => Err(self.fault(&format!("reads in mode {mode}"))),
        }
    }

    fn write(&mut self, nth: u32, value: i64) -> Result<()> {
        let target = match self.parameter(nth)? {
            (0, position) => self.address(position)?,
            (mode, _) => return Err(self.fault(&format!("writes in mode {mode}"))),
        };
        self.memory[target] = value;
        Ok(())
    }

    /// Writes what `operation` makes of the first two parameters to the third.
    fn combine(&mut self, operation: fn(i64, i64) -> Option<i64>) -> Result<()> {
        let value = operation(self.read(1)?, self.read(2)?);
        self.write(3, value.ok_or_else(|| self.fault("makes a number that needs over 64 bits"))?)
    }

    /// Carries out one instruction other than a halt.
    fn step(&mut self) -> Result<()> {
        let (at, opcode) = (self.at as i64, self.opcode());
        let mut next = match opcode {
            3 | 4 => at + 2,
            5 | 6 => at + 3,
            _ => at + 4,
        };
        match opcode {
            1 => self.combine(i64::checked_add)?,
            2 => self.combine(i64::checked_mul)?,
            3 => {
                let input = self.input.take();
                self.write(1, input.ok_or_else(|| self.fault("wants more input than there is"))?)?;
            }
            4 => self.outputs.push(self.read(1)?),
            5 if self.read(1)? != 0 => next = self.read(2)?,
            6 if self.read(1)? == 0 => next = self.read(2)?,
            5 | 6 => {}
            7 => self.combine(|a, b| Some((a < b).into()))?,
            8 => self.combine(|a, b| Some((a == b).into()))?,
            _ => return Err(self.fault(&format!("has the bad opcode {opcode}"))),
        }
        self.at = self.address(next)?;
        Ok(())
    }
}

fn diagnostic_code(program: &Program, system: i64) -> Result<i64> {
    let mut computer = Computer::new(program, system);
    let mut budget = Budget::new(MOST_STEPS);
    while computer.opcode() != 99 {
        budget.spend(1)?;
        computer.step()?;
        ensure!(
            computer.outputs.len() <= MOST_OUTPUTS,
            "the program prints over {MOST_OUTPUTS} values"
        );
    }
    let (&code, tests) = computer.outputs.split_last().ok_or("the program prints nothing")?;
    if let Some(failed) = tests.iter().position(|&error| error != 0) {
        bail!("the program's test {} is off by {}", failed + 1, tests[failed]);
    }
    Ok(code)
}

/// Reads numbers with commas between them. A line may break after any comma.
#[aoc_generator(day5)]
pub fn parse(input: &str) -> Result<Program> {
    parse_all(separated(",", preceded(opt(literal("\n")), number)), input).map(Program)
}

/// The air conditioner's diagnostic code.
#[aoc(day5, part1)]
pub fn part1(program: &Program) -> Result<i64> {
    diagnostic_code(program, AIR_CONDITIONER)
}

/// The radiator's diagnostic code.
#[aoc(day5, part2)]
pub fn part2(program: &Program) -> Result<i64> {
    diagnostic_code(program, RADIATOR)
}

day!(
    2019, 5, "Sunny with a Chance of Asteroids",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
