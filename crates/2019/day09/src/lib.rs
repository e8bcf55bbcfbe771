//! # [Sensor Boost](https://adventofcode.com/2019/day/9)
//!
//! An Intcode program uses relative addresses, large numbers and memory past its end. Given 1 it
//! tests the computer, and given 2 it works out some coordinates.
//!
//! **In every mode a parameter stands for a cell, so one function that finds the cell serves both
//! reading and writing.**
//!
//! Techniques: interpreters.
//!
//! Limits: those of [`advent_machines::intcode`].

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_machines::intcode::{MOST_CELLS, MOST_OUTPUTS, MOST_STEPS};
use advent_puzzle::prelude::*;
use nom::combinator::opt;
use nom::sequence::preceded;

const TEST: i64 = 1;
const BOOST: i64 = 2;

/// The numbers that the memory holds before a run.
pub struct Program(Vec<i64>);

struct Computer {
    memory: Vec<i64>,
    /// The address of the next instruction.
    at: usize,
    relative_base: i64,
}

impl Computer {
    fn new(program: &Program) -> Self {
        Self { memory: program.0.clone(), at: 0, relative_base: 0 }
    }

    fn fault(&self, what: &str) -> Error {
        Error::new(format!("at address {}, the program {what}", self.at))
    }

    fn overflow(&self) -> Error {
        self.fault("makes a number that needs over 64 bits")
    }

    /// Makes an address of `number`, and adds zeros to the memory until it reaches that far.
    fn reach(&mut self, number: i64) -> Result<usize> {
        let Some(address) = usize::try_from(number).ok().filter(|&cell| cell < MOST_CELLS) else {
            let last = MOST_CELLS - 1;
            return Err(self.fault(&format!("uses address {number}, outside 0 to {last}")));
        };
        if address >= self.memory.len() {
            self.memory.resize(address + 1, 0);
        }
        Ok(address)
    }

    /// The cell that the instruction's `nth` parameter stands for, counted from 1.
    fn cell(&mut self, nth: u32) -> Result<&mut i64> {
        let own = self.reach(self.at as i64 + i64::from(nth))?;
        let parameter = self.memory[own];
        let address = match self.memory[self.at] / 10_i64.pow(nth + 1) % 10 {
            0 => self.reach(parameter)?,
            1 => own,
            2 => self.reach(self.relative_base.saturating_add(parameter))?,
            mode => return Err(self.fault(&format!("has the bad mode {mode}"))),
        };
        Ok(&mut self.memory[address])
    }

    /// Writes what `operation` makes of the first two parameters to the third.
    fn combine(&mut self, operation: fn(i64, i64) -> Option<i64>) -> Result<()> {
        let value = operation(*self.cell(1)?, *self.cell(2)?).ok_or_else(|| self.overflow())?;
        *self.cell(3)? = value;
        Ok(())
    }

    /// Runs until the program halts, and returns what it printed.
    fn run(&mut self, input: i64) -> Result<Vec<i64>> {
        let (mut input, mut outputs) = (Some(input), Vec::new());
        let mut budget = Budget::new(MOST_STEPS);
        loop {
            budget.spend(1)?;
            let (at, opcode) = (self.at as i64, self.memory[self.at] % 100);
            let mut next = match opcode {
                3 | 4 | 9 => at + 2,
                5 | 6 => at + 3,
                _ => at + 4,
            };
            match opcode {
                1 => self.combine(i64::checked_add)?,
                2 => self.combine(i64::checked_mul)?,
                3 => *self.cell(1)? = input.take().ok_or("the program wants a second input")?,
                4 => outputs.push(*self.cell(1)?),
                5 if *self.cell(1)? != 0 => next = *self.cell(2)?,
                6 if *self.cell(1)? == 0 => next = *self.cell(2)?,
                5 | 6 => {}
                7 => self.combine(|a, b| Some((a < b).into()))?,
                8 => self.combine(|a, b| Some((a == b).into()))?,
                9 => {
                    let shift = *self.cell(1)?;
                    let moved = self.relative_base.checked_add(shift);
                    self.relative_base = moved.ok_or_else(|| self.overflow())?;
                }
                99 => return Ok(outputs),
                _ => return Err(self.fault(&format!("has the bad opcode {opcode}"))),
            }
            ensure!(outputs.len() <= MOST_OUTPUTS, "the program prints over {MOST_OUTPUTS} values");
            self.at = self.reach(next)?;
        }
    }
}

fn only_output(outputs: &[i64]) -> Result<i64> {
    match *outputs {
        [answer] => Ok(answer),
        [] => bail!("the program prints nothing"),
        [opcode, ..] => {
            bail!("the program prints several numbers, so it finds fault with {opcode}")
        }
    }
}

/// Reads numbers with commas between them. A line may break after any comma.
#[aoc_generator(day9)]
pub fn parse(input: &str) -> Result<Program> {
    parse_all(separated(",", preceded(opt(literal("\n")), number)), input).map(Program)
}

/// The keycode that the test ends with.
#[aoc(day9, part1, plain)]
pub fn part1_plain(program: &Program) -> Result<i64> {
    only_output(&Computer::new(program).run(TEST)?)
}

/// The coordinates.
#[aoc(day9, part2, plain)]
pub fn part2_plain(program: &Program) -> Result<i64> {
    only_output(&Computer::new(program).run(BOOST)?)
}

/// Part 1, tuned.
#[aoc(day9, part1)]
pub fn part1(program: &Program) -> Result<i64> {
    fast::answer(program, TEST)
}

/// Part 2, tuned.
#[aoc(day9, part2)]
pub fn part2(program: &Program) -> Result<i64> {
    fast::answer(program, BOOST)
}

day!(
    2019, 9, "Sensor Boost",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
