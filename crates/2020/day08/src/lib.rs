//! # [Handheld Halting](https://adventofcode.com/2020/day/8)
//!
//! A boot program loops. Part 1 stops it as it begins to repeat, and part 2 makes it end by
//! swapping one `jmp` for a `nop` or the reverse.
//!
//! **No jump depends on the accumulator, so each instruction has a fate, which all runs share.**
//! From there the program either ends, having added a fixed amount, or does not. A useful swap lies
//! on the broken run, and leads to an instruction whose fate is to end. From there the program
//! cannot come back to the swap, since all of the broken run is fated not to end. So trying every
//! swap visits each instruction once.
//!
//! Techniques: interpreters, dynamic programming.
//!
//! Limits: arguments fit 32 bits. Repairs that give different results are an error.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use itertools::Itertools;

#[derive(Clone, Copy)]
enum Instruction {
    Acc(i32),
    Jmp(i32),
    Nop(i32),
}

impl Instruction {
    fn swapped(self) -> Option<Self> {
        match self {
            Self::Acc(_) => None,
            Self::Jmp(argument) => Some(Self::Nop(argument)),
            Self::Nop(argument) => Some(Self::Jmp(argument)),
        }
    }

    fn run(self, State { at, accumulator }: State) -> State {
        match self {
            Self::Acc(gain) => State { at: at + 1, accumulator: accumulator + i64::from(gain) },
            Self::Jmp(step) => State { at: at.wrapping_add_signed(step as isize), accumulator },
            Self::Nop(_) => State { at: at + 1, accumulator },
        }
    }
}

#[derive(Clone, Copy, Default)]
struct State {
    at: usize,
    accumulator: i64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Unknown,
    NeverEnds,
    EndsAfterAdding(i64),
}

/// The boot code.
pub struct Program(Vec<Instruction>);

/// Runs of one program that share what they learn.
struct Explorer<'a> {
    code: &'a [Instruction],
    /// One for each instruction, and one for the end.
    fates: Vec<Fate>,
    /// The states of the last run, before each instruction.
    trail: Vec<State>,
}

impl<'a> Explorer<'a> {
    fn new(Program(code): &'a Program) -> Self {
        let mut fates = vec![Fate::Unknown; code.len() + 1];
        fates[code.len()] = Fate::EndsAfterAdding(0);
        Self { code, fates, trail: Vec::with_capacity(code.len()) }
    }

    /// The final accumulator if the program ends from `state`, or else where it is seen not to.
    fn run(&mut self, mut state: State) -> Result<i64, State> {
        self.trail.clear();
        while let Some(fate @ Fate::Unknown) = self.fates.get_mut(state.at) {
            *fate = Fate::NeverEnds;
            self.trail.push(state);
            state = self.code[state.at].run(state);
        }
        let Some(Fate::EndsAfterAdding(gain)) = self.fates.get(state.at) else { return Err(state) };
        let last = state.accumulator + gain;
        for passed in &self.trail {
            self.fates[passed.at] = Fate::EndsAfterAdding(last - passed.accumulator);
        }
        Ok(last)
    }
}

fn instruction(input: &str) -> Parsed<'_, Instruction> {
    let operation = match input.get(..4) {
        Some("acc ") => Instruction::Acc,
        Some("jmp ") => Instruction::Jmp,
        Some("nop ") => Instruction::Nop,
        _ => return Err(reject(input, "expected `acc`, `jmp` or `nop`, and a space")),
    };
    number.map(operation).parse(&input[4..])
}

/// Reads one instruction a line.
#[aoc_generator(day8)]
pub fn parse(input: &str) -> Result<Program> {
    parse_all(lines(instruction), input).map(Program)
}

/// The accumulator just before an instruction runs for the second time.
#[aoc(day8, part1)]
pub fn part1(program: &Program) -> Result<i64> {
    let mut explorer = Explorer::new(program);
    match explorer.run(State::default()) {
        Ok(_) => bail!("the program ends without repeating an instruction"),
        Err(state) if state.at < program.0.len() => Ok(state.accumulator),
        Err(_) => {
            let line = explorer.trail.last().map_or(1, |jump| jump.at + 1);
            Err(Error::new("this jump leaves the program").at(line, 1))
        }
    }
}

/// The accumulator at the end of the repaired program.
#[aoc(day8, part2)]
pub fn part2(program: &Program) -> Result<i64> {
    let mut explorer = Explorer::new(program);
    ensure!(explorer.run(State::default()).is_err(), "the program ends without a repair");
    let broken_run = std::mem::take(&mut explorer.trail);
    let repair = |state: State| explorer.run(program.0[state.at].swapped()?.run(state)).ok();
    match broken_run.into_iter().filter_map(repair).dedup().at_most_one() {
        Ok(Some(accumulator)) => Ok(accumulator),
        Ok(None) => bail!("no swap of one `jmp` or `nop` makes the program end"),
        Err(_) => bail!("several swaps make the program end, with different results"),
    }
}

day!(2020, 8, "Handheld Halting");
