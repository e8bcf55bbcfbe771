//! # [Chronal Conversion](https://adventofcode.com/2018/day/21)
//!
//! A program halts only for some starting values of register 0. Find the value that halts it
//! soonest, and the one that halts it latest.
//!
//! **The program uses register 0 only to compare it with a stream of numbers, so one run lists
//! every value that halts it.** Once all registers repeat at the comparison, nothing new can come.
//!
//! Techniques: interpreters, program analysis, cycle detection.
//!
//! Limits: register 0 appears in one `eqrr`, whose success jumps off the program's end. Registers
//! hold 64 bits, and a run takes up to 50,000,000 steps and 1,000,000 comparisons. Samples do not
//! scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_machines::wrist::{Device, Instruction, Program};
use advent_puzzle::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashSet;

const MOST_COMPARISONS: Budget = Budget::new(1_000_000).counting("comparisons");

/// A program, and its one use of register 0.
pub struct Activation {
    program: Program,
    comparison: usize,
    /// The register that is compared with register 0.
    wanted: usize,
}

/// The other input of an instruction of this name, if one input is register `known`.
fn partner(instruction: &Instruction, name: &str, known: u64) -> Option<u64> {
    let &Instruction { operation, a, b, .. } = instruction;
    let (_, other) = [(a, b), (b, a)].into_iter().find(|&(input, _)| input == known)?;
    (operation.name() == name).then_some(other)
}

/// Reads the program, and checks that register 0 only decides when it halts.
#[aoc_generator(day21)]
pub fn parse(input: &str) -> Result<Activation> {
    let program = Program::parse(input)?;
    let (code, pointer) = (program.instructions(), program.pointer() as u64);
    ensure!(pointer != 0, "register 0 is bound to the instruction pointer");
    let uses = code.iter().enumerate().flat_map(|(address, instruction)| {
        instruction.registers().filter(|&register| register == 0).map(move |_| address)
    });
    let comparison = uses.exactly_one().map_err(|uses| {
        format!("register 0 must be used exactly once, and is used {} times", uses.count())
    })?;
    ensure!(comparison > 0, "the program compares register 0 before it has made a number");
    let wanted = match &code[comparison..] {
        [test, jump, _] if jump.c == pointer && partner(jump, "addr", pointer) == Some(test.c) => {
            partner(test, "eqrr", 0).filter(|&wanted| wanted != pointer && test.c != pointer)
        }
        _ => None,
    };
    let fault = "register 0 must be in an `eqrr` whose success skips the last instruction";
    let wanted = wanted.ok_or_else(|| Error::new(fault).at(comparison + 2, 1))? as usize;
    Ok(Activation { program, comparison, wanted })
}

impl Activation {
    /// A device whose comparisons all fail.
    fn start(&self) -> Device<'_> {
        Device::new(&self.program, u64::MAX)
    }

    /// Runs to the next comparison, and gives the value that would halt the program there.
    fn next_value(&self, device: &mut Device) -> Result<u64> {
        ensure!(device.run_to(self.comparison)?, "the program halts whatever register 0 holds");
        let value = device.registers()[self.wanted];
        ensure!(value < u64::MAX, "register 0 is compared with {value}, which is too large");
        Ok(value)
    }
}

/// The value that halts the program soonest.
#[aoc(day21, part1)]
pub fn part1(activation: &Activation) -> Result<u64> {
    activation.next_value(&mut activation.start())
}

/// The value that halts the program latest.
#[aoc(day21, part2, plain)]
pub fn part2_plain(activation: &Activation) -> Result<u64> {
    let (mut device, mut latest, mut budget) = (activation.start(), 0, MOST_COMPARISONS);
    let (mut values, mut states) = (FxHashSet::default(), FxHashSet::default());
    loop {
        budget.spend(1)?;
        let value = activation.next_value(&mut device)?;
        // A value that has come before would have halted the program then.
        if values.insert(value) {
            latest = value;
        }
        if !states.insert(*device.registers()) {
            return Ok(latest);
        }
    }
}

/// Part 2, tuned.
#[aoc(day21, part2)]
pub fn part2(activation: &Activation) -> Result<u64> {
    let rehash = activation.program.rehash(activation.comparison);
    match (rehash, u32::try_from(part1(activation)?)) {
        (Some(rehash), Ok(first)) => fast::last_new_value(first, rehash),
        _ => part2_plain(activation),
    }
}

day!(2018, 21, "Chronal Conversion", lesson: include_str!("../README.md"));
