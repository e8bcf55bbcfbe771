//! # [Opening the Turing Lock](https://adventofcode.com/2015/day/23)
//!
//! Run a program for a computer with two registers and six instructions. What does `b` hold at the
//! end? And what if `a` starts at 1?
//!
//! **The program runs for only a few thousand steps, so it is simply interpreted.**
//!
//! Techniques: interpreters.
//!
//! Limits: registers fit 128 bits, and a program halts within 10 million steps. Halving rounds
//! down. `register` chooses the one to read at the end. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_puzzle::TextParam;
use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::combinator::opt;
use nom::sequence::preceded;

const MOST_STEPS: u64 = 10_000_000;
const REGISTER: TextParam =
    TextParam::new("register", "b", "`a` or `b`", |name| matches!(name, "a" | "b"));

type Register = usize;

#[derive(Clone, Copy)]
enum Instruction {
    Half(Register),
    Triple(Register),
    Increment(Register),
    Jump(i32),
    JumpIfEven(Register, i32),
    JumpIfOne(Register, i32),
}

/// The instructions, in order.
pub struct Program(Vec<Instruction>);

impl Program {
    fn run(&self, a: u128) -> Result<u128> {
        let (mut registers, mut line) = ([a, 0], 0_usize);
        let mut budget = Budget::new(MOST_STEPS).counting("instructions");
        while let Some(&instruction) = self.0.get(line) {
            budget.spend(1)?;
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
            // A jump to before the first line halts too.
            let Some(next) = line.checked_add_signed(offset as isize) else { break };
            line = next;
        }
        Ok(registers[usize::from(REGISTER.get() == "b")])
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
    program.run(0)
}

/// The same when `a` starts at 1.
#[aoc(day23, part2)]
pub fn part2(program: &Program) -> Result<u128> {
    program.run(1)
}

day!(
    2015, 23, "Opening the Turing Lock",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    params: &[&REGISTER],
);
