//! # [Handheld Halting](https://adventofcode.com/2020/day/8)
//!
//! A boot program loops. Part 1 stops it as it begins to repeat, and part 2 makes it end by
//! swapping one `jmp` for a `nop` or the reverse.
//!
//! **Run until an instruction comes round again. To repair the program, try swapping each
//! instruction of that run.**
//!
//! Techniques: interpreters, brute force, cycle detection, dynamic programming.
//!
//! Limits: arguments fit 32 bits. Repairs that give different results are an error. The plain
//! solver takes 200 million steps, which is enough for any program of 14,000 lines.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_puzzle::prelude::*;
use itertools::Itertools;

const MOST_STEPS: u64 = 200_000_000;
const NOT_BROKEN: &str = "the program ends without a repair";

#[derive(Clone, Copy)]
enum Instruction {
    Acc(i32),
    Jmp(i32),
    Nop(i32),
}

impl Instruction {
    fn swapped(self) -> Self {
        match self {
            Self::Acc(_) => self,
            Self::Jmp(argument) => Self::Nop(argument),
            Self::Nop(argument) => Self::Jmp(argument),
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

/// The boot code.
pub struct Program(Vec<Instruction>);

/// A run, up to where it leaves the program or is about to repeat an instruction.
struct Run {
    last: State,
    was_visited: Vec<bool>,
}

impl Run {
    fn visited(&self) -> impl Iterator<Item = usize> {
        self.was_visited.iter().positions(|&was_visited| was_visited)
    }
}

impl Program {
    /// Runs from the start, with the instruction at `swap` swapped if there is one.
    fn run(&self, swap: Option<usize>) -> Run {
        let (mut state, mut was_visited) = (State::default(), vec![false; self.0.len()]);
        while was_visited.get(state.at) == Some(&false) {
            was_visited[state.at] = true;
            let written = self.0[state.at];
            state = if swap == Some(state.at) { written.swapped() } else { written }.run(state);
        }
        Run { last: state, was_visited }
    }

    /// The accumulator at the end, if the run stopped just past the last instruction.
    fn result(&self, run: &Run) -> Option<i64> {
        (run.last.at == self.0.len()).then_some(run.last.accumulator)
    }
}

fn only_result(results: impl Iterator<Item = i64>) -> Result<i64> {
    match results.dedup().at_most_one() {
        Ok(Some(accumulator)) => Ok(accumulator),
        Ok(None) => bail!("no swap of one `jmp` or `nop` makes the program end"),
        Err(_) => bail!("several swaps make the program end, with different results"),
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
    let run = program.run(None);
    ensure!(program.result(&run).is_none(), "the program ends without repeating an instruction");
    if run.last.at > program.0.len() {
        let next = |at: usize| program.0[at].run(State { at, accumulator: 0 }).at;
        let jump = run.visited().find(|&at| next(at) == run.last.at);
        return Err(Error::new("this jump leaves the program").at(jump.map_or(1, |at| at + 1), 1));
    }
    Ok(run.last.accumulator)
}

/// The accumulator at the end of the repaired program.
#[aoc(day8, part2, plain)]
pub fn part2_plain(program: &Program) -> Result<i64> {
    let broken = program.run(None);
    ensure!(program.result(&broken).is_none(), "{NOT_BROKEN}");
    // Swapping an instruction that is never reached changes nothing.
    let swaps = broken.visited().filter(|&at| !matches!(program.0[at], Instruction::Acc(_)));
    let swaps = swaps.collect_vec();
    Budget::new(MOST_STEPS).spend(swaps.len() as u64 * program.0.len() as u64)?;
    only_result(swaps.into_iter().filter_map(|swap| program.result(&program.run(Some(swap)))))
}

/// Part 2, tuned.
#[aoc(day8, part2)]
pub fn part2(program: &Program) -> Result<i64> {
    fast::repaired(program)
}

day!(
    2020, 8, "Handheld Halting",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
