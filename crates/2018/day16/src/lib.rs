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

use std::cell::OnceCell;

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

struct Sample {
    before: Registers,
    coded: Coded,
    after: Registers,
}

/// The samples and the test program.
pub struct Manual {
    samples: Vec<Sample>,
    program: Vec<Coded>,
    program_line: usize,
    fitting: OnceCell<Vec<u16>>,
}

impl Coded {
    fn run_as(&self, operation: Operation, mut registers: Registers) -> Option<Registers> {
        let [a, b, c] = self.operands;
        Instruction { operation, a, b, c }.execute(&mut registers).map(|()| registers)
    }
}

impl Sample {
    fn fits(&self, operation: Operation) -> bool {
        let [a, b, c] = self.coded.operands;
        Instruction { operation, a, b, c }.result(&self.before) == Some(self.after[c as usize])
    }

    fn keeps_other_registers(&self) -> bool {
        let mut expected = self.before;
        let target = self.coded.operands[2] as usize;
        expected[target] = self.after[target];
        expected == self.after
    }
}

impl Manual {
    /// For each sample, a bit for each operation that fits it.
    fn fitting(&self) -> &[u16] {
        self.fitting.get_or_init(|| {
            let any = |sample: &Sample| if sample.keeps_other_registers() { u16::MAX } else { 0 };
            let mut sets: Vec<_> = self.samples.iter().map(any).collect();
            // An operation at a time, so that the processor can tell which comes next.
            for (bit, operation) in Operation::ALL.into_iter().enumerate() {
                for (set, sample) in sets.iter_mut().zip(&self.samples) {
                    *set &= !(u16::from(!sample.fits(operation)) << bit);
                }
            }
            sets
        })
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

fn sample(input: &str) -> Parsed<'_, Sample> {
    let story = (registers, newline, coded, newline, literal("After:  ["), registers);
    preceded(literal("Before: ["), cut(story))
        .map(|(before, (), coded, (), _, after)| Sample { before, coded, after })
        .parse(input)
}

/// Reads the samples, and then the program if there is one.
#[aoc_generator(day16)]
pub fn parse(input: &str) -> Result<Manual> {
    let listing = |rest| match rest {
        "" => Ok((rest, Vec::new())),
        _ => lines(coded).parse(rest),
    };
    let mut program_line = 1;
    let spaced = (sample, take_while(|letter| letter == '\n')).map(|(sample, gap): (_, &str)| {
        // A sample has two line ends within it.
        program_line += 2 + gap.len();
        sample
    });
    let (samples, program) = parse_all((many0(spaced), listing), input)?;
    ensure!(!samples.is_empty(), "there are no samples");
    Ok(Manual { samples, program, program_line, fitting: OnceCell::new() })
}

/// How many samples fit three operations or more.
#[aoc(day16, part1)]
pub fn part1(manual: &Manual) -> usize {
    manual.fitting().iter().filter(|operations| operations.count_ones() >= 3).count()
}

/// Register 0 after the test program.
#[aoc(day16, part2)]
pub fn part2(manual: &Manual) -> Result<u64> {
    ensure!(!manual.program.is_empty(), "no test program follows the samples");
    let mut possible = [u16::MAX; 16];
    for (sample, operations) in manual.samples.iter().zip(manual.fitting()) {
        possible[sample.coded.opcode] &= operations;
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

day!(2018, 16, "Chronal Classification", lesson: include_str!("../README.md"));
