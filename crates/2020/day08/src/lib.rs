//! # [Handheld Halting](https://adventofcode.com/2020/day/8)
//!
//! A boot program loops. Part 1 stops it as it begins to repeat, and part 2 makes it end by swapping
//! one `jmp` for a `nop` or the reverse.
//!
//! No jump depends on the accumulator, so each instruction has a fate: from there the program
//! either ends, having added a fixed amount, or does not. A useful swap lies on the broken run, and
//! leads to an instruction whose fate is to end. From there the program cannot come back to the
//! swap, since all of the broken run is fated not to end. Fates are remembered, so trying every swap
//! visits each instruction once.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use itertools::Itertools;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Operation {
    Acc,
    Jmp,
    Nop,
}

#[derive(Clone, Copy)]
struct Instruction {
    operation: Operation,
    argument: i32,
}

impl Instruction {
    fn swapped(self) -> Option<Self> {
        match self.operation {
            Operation::Acc => None,
            Operation::Jmp => Some(Self { operation: Operation::Nop, ..self }),
            Operation::Nop => Some(Self { operation: Operation::Jmp, ..self }),
        }
    }

    fn run(self, State { at, accumulator }: State) -> State {
        let step = if self.operation == Operation::Jmp { self.argument } else { 1 };
        let gain = if self.operation == Operation::Acc { self.argument } else { 0 };
        State {
            at: at.wrapping_add_signed(step as isize),
            accumulator: accumulator + i64::from(gain),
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

    /// The final accumulator if the program ends from `state`, or else the state where that is clear.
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

#[inline(always)]
fn instruction(input: &str) -> Parsed<'_, Instruction> {
    // Operations come in no order, so they are told apart by a sum and not by branches.
    let is = |name: &str| usize::from(input.starts_with(name));
    let operations = [None, Some(Operation::Acc), Some(Operation::Jmp), Some(Operation::Nop)];
    let Some(operation) = operations[is("acc ") + 2 * is("jmp ") + 3 * is("nop ")] else {
        return Err(reject(input, "expected `acc`, `jmp` or `nop`, and a space"));
    };
    number.map(|argument| Instruction { operation, argument }).parse(&input[4..])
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
