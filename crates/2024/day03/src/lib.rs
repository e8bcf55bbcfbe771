//! # [Mull It Over](https://adventofcode.com/2024/day/3)
//!
//! Corrupted memory holds a few whole instructions. Add up the products, and then only those that
//! no `don't()` has switched off.
//!
//! **Try the instruction parser wherever an instruction could begin, and pass over whatever it
//! refuses.**
//!
//! Techniques: parsing.
//!
//! Limits: any text is memory, provided that it holds at least one instruction.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use nom::branch::alt;

const MOST_DIGITS: usize = 3;

/// The instructions that are whole, in order.
pub struct Program(Vec<Instruction>);

#[derive(Clone, Copy)]
enum Instruction {
    Multiply(u64, u64),
    Switch { is_on: bool },
}

fn factor(input: &str) -> Parsed<'_, u64> {
    match number(input)? {
        (rest, value) if input.len() - rest.len() <= MOST_DIGITS => Ok((rest, value)),
        _ => Err(reject(input, "too many digits")),
    }
}

fn instruction(input: &str) -> Parsed<'_, Instruction> {
    let product = (literal("mul("), factor, literal(","), factor, literal(")"));
    alt((
        product.map(|(_, a, _, b, _)| Instruction::Multiply(a, b)),
        literal("do()").map(|_| Instruction::Switch { is_on: true }),
        literal("don't()").map(|_| Instruction::Switch { is_on: false }),
    ))
    .parse(input)
}

/// Picks the instructions out of any text.
#[aoc_generator(day3)]
pub fn parse(input: &str) -> Result<Program> {
    let starts = input.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'm' | b'd'));
    let found = starts.filter_map(|(start, _)| instruction(&input[start..]).ok());
    let instructions: Vec<_> = found.map(|(_, instruction)| instruction).collect();
    ensure!(!instructions.is_empty(), "the memory holds no instruction, such as `mul(6,7)`");
    Ok(Program(instructions))
}

/// The sum of all the products.
#[aoc(day3, part1)]
pub fn part1(program: &Program) -> u64 {
    run(program, false)
}

/// The sum of the products that are switched on.
#[aoc(day3, part2)]
pub fn part2(program: &Program) -> u64 {
    run(program, true)
}

fn run(program: &Program, obeys_switches: bool) -> u64 {
    let (mut sum, mut is_enabled) = (0, true);
    for &instruction in &program.0 {
        match instruction {
            Instruction::Multiply(a, b) if is_enabled => sum += a * b,
            Instruction::Switch { is_on } if obeys_switches => is_enabled = is_on,
            _ => {}
        }
    }
    sum
}

day!(
    2024, 3, "Mull It Over",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
