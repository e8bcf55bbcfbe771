//! # [Coprocessor Conflagration](https://adventofcode.com/2017/day/23)
//!
//! Count the multiplications that a program makes. Then start it with register `a` at 1, which
//! makes it far too slow, and find what it leaves in `h`.
//!
//! **The slow part is a pair of loops that tries every product to see whether a number is
//! composite, so recognise those loops and do their work by trial division.** They are matched
//! instruction by instruction, anywhere and in any registers. The rest of the program is really
//! run.
//!
//! Techniques: interpreters, program analysis, number theory.
//!
//! Limits: registers fit 64 bits. A part takes at most 50 million steps, where a trial division is
//! one, and stands for at most 2¹²⁷ multiplications. Samples do not scale.

mod factor_search;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_machines::duet::Opcode::{Jnz, Mul, Set, Sub};
use advent_machines::duet::{self, Event, Instruction, Machine, Opcode, Register};
use advent_puzzle::prelude::*;

use crate::factor_search::FactorSearch;

const MOST_STEPS: u64 = 50_000_000;
const MOST_MULTIPLICATIONS: u128 = 1 << 127;
const OPCODES: [Opcode; 4] = [Set, Sub, Mul, Jnz];

/// The instructions, and the search for factors that begins at each, if one does.
pub struct Program {
    instructions: Vec<Instruction>,
    searches: Vec<Option<FactorSearch>>,
}

impl Program {
    /// The machine when it has halted, and how many multiplications it made.
    fn run(&self, a: i64) -> Result<(Machine, u128)> {
        let mut machine = Machine::new(&self.instructions);
        machine[Register::named('a')] = a;
        let mut steps = Budget::new(MOST_STEPS).counting("steps, even with known loops sped up");
        let mut multiplications = 0;
        loop {
            steps.spend(1)?;
            if let Some(Some(search)) = self.searches.get(machine.place)
                && let Some(skipped) = search.skip(&mut machine, &mut steps)?
            {
                multiplications = skipped
                    .checked_add(multiplications)
                    .filter(|&sum| sum <= MOST_MULTIPLICATIONS)
                    .ok_or("there are over 2¹²⁷ multiplications")?;
                continue;
            }
            let opcode = self.instructions.get(machine.place).map(Instruction::opcode);
            multiplications += u128::from(opcode == Some(Mul));
            if machine.run(&mut 1)? == Event::Halt {
                return Ok((machine, multiplications));
            }
        }
    }
}

/// Reads an instruction a line.
#[aoc_generator(day23)]
pub fn parse(input: &str) -> Result<Program> {
    let instructions = duet::parse(input, &OPCODES)?;
    Ok(Program { searches: FactorSearch::find_all(&instructions)?, instructions })
}

/// How many times `mul` is run.
#[aoc(day23, part1)]
pub fn part1(program: &Program) -> Result<u128> {
    Ok(program.run(0)?.1)
}

/// What is left in `h` when `a` starts at 1.
#[aoc(day23, part2)]
pub fn part2(program: &Program) -> Result<i64> {
    Ok(program.run(1)?.0[Register::named('h')])
}

day!(2017, 23, "Coprocessor Conflagration", lesson: include_str!("../README.md"));
