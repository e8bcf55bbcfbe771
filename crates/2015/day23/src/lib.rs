//! # [Opening the Turing Lock](https://adventofcode.com/2015/day/23)
//!
//! Run a program for a computer with two registers and six instructions. What does `b` hold at the
//! end? And what if `a` starts at 1?
//!
//! **The program runs for only a few thousand steps, so it is simply interpreted.** A real one
//! counts the steps of the Collatz sequence.
//!
//! Techniques: interpreters.
//!
//! Limits: registers fit 128 bits, and a program halts within 10 million steps. Halving rounds
//! down. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::combinator::opt;
use nom::sequence::preceded;

const MOST_STEPS: u32 = 10_000_000;

type Register = usize;

#[derive(Clone, Copy)]
enum Instruction {
    Half(Register),
    Triple(Register),
    Increment(Register),
    Jump(isize),
    JumpIfEven(Register, isize),
    JumpIfOne(Register, isize),
}

/// The instructions, in order.
pub struct Program(Vec<Instruction>);

impl Program {
    fn b_at_the_end(&self, a: u128) -> Result<u128> {
        let (mut registers, mut line) = ([a, 0], 0_usize);
        for _ in 0..MOST_STEPS {
            let Some(&instruction) = self.0.get(line) else { return Ok(registers[1]) };
            let fitting = |value: Option<u128>| {
                value.ok_or_else(|| Error::new("the register outgrows 128 bits").at(line + 1, 1))
            };
            let mut offset = 1;
            match instruction {
                Instruction::Half(r) => registers[r] /= 2,
                Instruction::Triple(r) => registers[r] = fitting(registers[r].checked_mul(3))?,
                Instruction::Increment(r) => registers[r] = fitting(registers[r].checked_add(1))?,
                Instruction::Jump(by) => offset = by,
                Instruction::JumpIfEven(r, by) if registers[r] % 2 == 0 => offset = by,
                Instruction::JumpIfOne(r, by) if registers[r] == 1 => offset = by,
                Instruction::JumpIfEven(..) | Instruction::JumpIfOne(..) => {}
            }
            // A jump back past the start wraps to far beyond the end, and so halts too.
            line = line.wrapping_add_signed(offset);
        }
        bail!("the program does not halt within {MOST_STEPS} steps")
    }
}

fn instruction(input: &str) -> Parsed<'_, Instruction> {
    let register = || one_byte("`a` or `b`", |byte| b"ab".iter().position(|&name| name == byte));
    let offset = || preceded(opt(literal("+")), number);
    let condition = || (register(), preceded(literal(", "), offset()));
    let names = ["hlf ", "tpl ", "inc ", "jmp ", "jie ", "jio "].map(literal);
    let (rest, name) = context("an instruction", alt(names)).parse(input)?;
    match name {
        "hlf " => register().map(Instruction::Half).parse(rest),
        "tpl " => register().map(Instruction::Triple).parse(rest),
        "inc " => register().map(Instruction::Increment).parse(rest),
        "jmp " => offset().map(Instruction::Jump).parse(rest),
        "jie " => condition().map(|(r, by)| Instruction::JumpIfEven(r, by)).parse(rest),
        _ => condition().map(|(r, by)| Instruction::JumpIfOne(r, by)).parse(rest),
    }
}

/// Reads one instruction a line.
#[aoc_generator(day23)]
pub fn parse(input: &str) -> Result<Program> {
    parse_all(lines(instruction).map(Program), input)
}

/// Register `b` at the end.
#[aoc(day23, part1)]
pub fn part1(program: &Program) -> Result<u128> {
    program.b_at_the_end(0)
}

/// The same when `a` starts at 1.
#[aoc(day23, part2)]
pub fn part2(program: &Program) -> Result<u128> {
    program.b_at_the_end(1)
}

day!(2015, 23, "Opening the Turing Lock");
