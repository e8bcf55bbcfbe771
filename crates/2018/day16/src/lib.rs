//! # [Chronal Classification](https://adventofcode.com/2018/day/16)
//!
//! Samples show four registers before and after an instruction whose opcode is only a number. Count
//! those that fit three operations or more, then work out the numbering and run a test program.
//!
//! **Each sample leaves its opcode a set of possible operations, and elimination does the rest.**
//! If only one numbering fits, some opcode always has just one operation left.
//!
//! Techniques: constraint propagation, interpreters, bit sets.
//!
//! Limits: registers hold 64 bits without a sign. Part 2 needs the samples to settle every opcode.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::{Unassignable, assign_uniquely, ones};
use advent_machines::wrist::{Instruction, Operation};
use advent_puzzle::prelude::*;
use nom::bytes::complete::take_while;
use nom::combinator::cut;
use nom::multi::many0;
use nom::sequence::{preceded, terminated};

type Registers = [u64; 4];

/// An instruction whose operation is not known yet.
struct Coded {
    opcode: usize,
    operands: [u64; 3],
}

/// What the samples show, and the test program.
pub struct Manual {
    /// Each sample's opcode, and a bit for each operation that fits it.
    samples: Vec<(usize, u16)>,
    program: Vec<Coded>,
    program_line: usize,
}

impl Coded {
    fn run_as(&self, operation: Operation, mut registers: Registers) -> Option<Registers> {
        let [a, b, c] = self.operands;
        Instruction { operation, a, b, c }.execute(&mut registers).map(|()| registers)
    }
}

fn coded(input: &str) -> Parsed<'_, Coded> {
    let operand = || preceded(literal(" "), number);
    (number_in(0..=15), operand(), operand(), preceded(literal(" "), number_in(0..=3)))
        .map(|(opcode, a, b, c)| Coded { opcode, operands: [a, b, c] })
        .parse(input)
}

fn registers(input: &str) -> Parsed<'_, Registers> {
    let value = |after| terminated(number, literal(after));
    (value(", "), value(", "), value(", "), value("]")).map(Registers::from).parse(input)
}

fn sample(input: &str) -> Parsed<'_, (usize, u16)> {
    let story = (registers, newline, coded, newline, literal("After:  ["), registers);
    let (rest, (before, (), coded, (), _, after)) =
        preceded(literal("Before: ["), cut(story)).parse(input)?;
    let fits = |operation| u16::from(coded.run_as(operation, before) == Some(after));
    let operations = Operation::ALL.into_iter().rfold(0, |set, next| set << 1 | fits(next));
    Ok((rest, (coded.opcode, operations)))
}

/// Reads the samples, and then the program if there is one.
#[aoc_generator(day16)]
pub fn parse(input: &str) -> Result<Manual> {
    let listing = |rest| match rest {
        "" => Ok((rest, Vec::new())),
        _ => lines(coded).parse(rest),
    };
    let samples = many0(terminated(sample, take_while(|letter| letter == '\n')));
    let (samples, program) = parse_all((samples, listing), input)?;
    ensure!(!samples.is_empty(), "there are no samples");
    let program_line = input.trim_end().bytes().filter(|&b| b == b'\n').count() + 2 - program.len();
    Ok(Manual { samples, program, program_line })
}

/// How many samples fit three operations or more.
#[aoc(day16, part1)]
pub fn part1(manual: &Manual) -> usize {
    manual.samples.iter().filter(|(_, operations)| operations.count_ones() >= 3).count()
}

/// Register 0 after the test program.
#[aoc(day16, part2)]
pub fn part2(manual: &Manual) -> Result<u64> {
    ensure!(!manual.program.is_empty(), "no test program follows the samples");
    let mut possible = [u16::MAX; 16];
    for &(opcode, operations) in &manual.samples {
        possible[opcode] &= operations;
    }
    let candidates = possible.map(|operations| ones(operations).collect());
    let numbering = assign_uniquely(&candidates).map_err(|fault| match fault {
        Unassignable::Impossible(opcode) => format!("no operation is left for opcode {opcode}"),
        Unassignable::Undecided(opcode) => format!("the samples do not settle opcode {opcode}"),
    })?;
    let mut registers = [0; 4];
    for (line, coded) in (manual.program_line..).zip(&manual.program) {
        let operation = Operation::ALL[numbering[coded.opcode]];
        registers = coded.run_as(operation, registers).ok_or_else(|| {
            let name = operation.name();
            Error::new(format!("`{name}` reads a register past 3, or outgrows 64 bits")).at(line, 1)
        })?;
    }
    Ok(registers[0])
}

day!(2018, 16, "Chronal Classification");
