//! # [I Heard You Like Registers](https://adventofcode.com/2017/day/8)
//!
//! Each instruction changes a register if another passes a comparison. Find the largest value in
//! any register at the end, and at any time.
//!
//! **Number the registers as they are read, and one pass over an array runs the program.** A
//! comparison is the set of orderings that pass it, so all six are tested alike.
//!
//! Techniques: interpreters.
//!
//! Limits: the numbers in instructions fit 32 bits.

mod sample;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use advent_algo::Names;
use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::combinator::value;
use nom::sequence::delimited;

/// Whether it passes when the register is less, equal and greater.
#[derive(Clone, Copy)]
struct Comparison([bool; 3]);

impl Comparison {
    fn passes(self, ordering: Ordering) -> bool {
        self.0[(ordering as i8 + 1) as usize]
    }
}

struct Instruction {
    target: usize,
    change: i64,
    tested: usize,
    comparison: Comparison,
    bound: i64,
}

/// The instructions, and how many registers they name.
pub struct Program {
    instructions: Vec<Instruction>,
    registers: usize,
}

impl Program {
    /// The largest value at the end, and the largest ever.
    fn run(&self) -> (i64, i64) {
        let (mut registers, mut record) = (vec![0_i64; self.registers], 0);
        for &Instruction { target, change, tested, comparison, bound } in &self.instructions {
            if comparison.passes(registers[tested].cmp(&bound)) {
                registers[target] += change;
                record = record.max(registers[target]);
            }
        }
        (registers.into_iter().max().unwrap_or(0), record)
    }
}

fn change(input: &str) -> Parsed<'_, i64> {
    let sign =
        context("`inc` or `dec`", alt((value(1, literal("inc")), value(-1, literal("dec")))));
    (delimited(literal(" "), sign, literal(" ")), number::<i32>)
        .map(|(sign, amount)| sign * i64::from(amount))
        .parse(input)
}

fn comparison(input: &str) -> Parsed<'_, Comparison> {
    let sign = |text, passes| value(Comparison(passes), literal(text));
    let signs = alt((
        sign("<=", [true, true, false]),
        sign(">=", [false, true, true]),
        sign("==", [false, true, false]),
        sign("!=", [true, false, true]),
        sign("<", [true, false, false]),
        sign(">", [false, false, true]),
    ));
    delimited(literal(" "), context("a comparison", signs), literal(" ")).parse(input)
}

/// Reads an instruction a line.
#[aoc_generator(day8)]
pub fn parse(input: &str) -> Result<Program> {
    let mut names = Names::new();
    let instruction = (word, change, literal(" if "), word, comparison, number::<i32>).map(
        |(target, change, _, tested, comparison, bound)| {
            let (target, tested) = (names.intern(target), names.intern(tested));
            Instruction { target, change, tested, comparison, bound: bound.into() }
        },
    );
    let instructions = parse_all(lines(instruction), input)?;
    Ok(Program { instructions, registers: names.len() })
}

/// The largest value in a register at the end.
#[aoc(day8, part1)]
pub fn part1(program: &Program) -> i64 {
    program.run().0
}

/// The largest value that a register ever holds.
#[aoc(day8, part2)]
pub fn part2(program: &Program) -> i64 {
    program.run().1
}

day!(
    2017, 8, "I Heard You Like Registers",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
