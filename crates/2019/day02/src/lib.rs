//! # [1202 Program Alarm](https://adventofcode.com/2019/day/2)
//!
//! An Intcode program takes a noun and a verb in cells 1 and 2, and leaves its result in cell 0.
//! Part 1 runs it once, and part 2 finds the pair that gives a certain result.
//!
//! **Run the program on a fresh copy of its memory for each of the 10,000 pairs.**
//!
//! Techniques: interpreters, brute force.
//!
//! Limits: numbers fit 64 bits, and the program's length times the pairs tried is at most 2³¹. It
//! only adds, multiplies and halts; [`advent_machines::intcode`] is the whole computer. Samples do
//! not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_puzzle::prelude::*;
use itertools::iproduct;
use nom::combinator::opt;
use nom::sequence::preceded;

const NOUN: Param<i64> = Param::new("noun", 12, 0..=99);
const VERB: Param<i64> = Param::new("verb", 2, 0..=99);
const WANTED: i64 = 19_690_720;
const MOST_CELLS_RUN: u64 = 1 << 31;

const ADD: i64 = 1;
const MULTIPLY: i64 = 2;
const HALT: i64 = 99;

/// The numbers that the memory holds before a run.
pub struct Program(Vec<i64>);

impl Program {
    /// What one run leaves in cell 0.
    fn result(&self, noun: i64, verb: i64) -> Result<i64> {
        let mut memory = self.0.clone();
        (memory[1], memory[2]) = (noun, verb);
        let mut at = 0;
        while memory.get(at) != Some(&HALT) {
            execute(&mut memory, at)?;
            at += 4;
        }
        Ok(memory[0])
    }
}

/// Carries out the sum or product at address `at`.
fn execute(memory: &mut [i64], at: usize) -> Result<()> {
    let Some(&[opcode, first, second, target]) = memory.get(at..at + 4) else {
        bail!("at address {at}, the program runs off its end");
    };
    let operation = match opcode {
        ADD => i64::checked_add,
        MULTIPLY => i64::checked_mul,
        _ => bail!("at address {at}, the program has the bad opcode {opcode}"),
    };
    let cell = |address: i64| match usize::try_from(address) {
        Ok(cell) if cell < memory.len() => Ok(cell),
        _ => Err(Error::new(format!("at address {at}, the program has no cell {address}"))),
    };
    let (first, second, target) = (cell(first)?, cell(second)?, cell(target)?);
    let Some(value) = operation(memory[first], memory[second]) else {
        bail!("at address {at}, the program makes a number that needs over 64 bits");
    };
    memory[target] = value;
    Ok(())
}

/// Reads numbers with commas between them. A line may break after any comma.
#[aoc_generator(day2)]
pub fn parse(input: &str) -> Result<Program> {
    let cells: Vec<i64> = parse_all(separated(",", preceded(opt(literal("\n")), number)), input)?;
    ensure!(cells.len() >= 3, "the program is too short to hold a noun and a verb");
    Ok(Program(cells))
}

/// The result for noun 12 and verb 2.
#[aoc(day2, part1)]
pub fn part1(program: &Program) -> Result<i64> {
    program.result(NOUN.get(), VERB.get())
}

/// 100 times the noun, plus the verb, that give the wanted result.
#[aoc(day2, part2, plain)]
pub fn part2_plain(program: &Program) -> Result<i64> {
    let mut budget = Budget::new(MOST_CELLS_RUN).counting("cells, over all the runs");
    for (noun, verb) in iproduct!(0..100, 0..100) {
        budget.spend(program.0.len() as u64)?;
        // A wrong pair may well crash the program.
        if program.result(noun, verb) == Ok(WANTED) {
            return Ok(100 * noun + verb);
        }
    }
    bail!("no noun and verb from 0 to 99 make the program end with {WANTED}")
}

/// Part 2, tuned.
#[aoc(day2, part2)]
pub fn part2(program: &Program) -> Result<i64> {
    fast::predicted_answer(program).map_or_else(|| part2_plain(program), Ok)
}

day!(
    2019, 2, "1202 Program Alarm",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    params: &[&NOUN, &VERB],
);
