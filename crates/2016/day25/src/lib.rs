//! # [Clock Signal](https://adventofcode.com/2016/day/25)
//!
//! Find the lowest positive start for register `a` that makes an assembunny program send 0, 1, 0, 1
//! and so on for ever.
//!
//! **A machine that is back in an earlier state will do the same again for ever.** So each start is
//! run until it goes wrong or repeats, and it makes a clock if it has ticked in between.
//!
//! Techniques: interpreters, cycle detection, brute force, program analysis.
//!
//! Limits: at most 1,000 lines, registers of 64 bits, starts up to 100,000, and 50 million steps
//! over the starts that fail. A start that neither goes wrong nor repeats within as many is an
//! error. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_machines::assembunny::{Machine, Program, Step};
use advent_puzzle::prelude::*;

const HIGHEST_START: i64 = 100_000;
const MOST_STEPS: u64 = 50_000_000;
/// Most starts go wrong sooner than this, and so are never copied.
const FIRST_COPY: u64 = 128;

/// What a machine sends in the long run.
#[derive(Debug, PartialEq, Eq)]
enum Signal {
    Clock,
    WrongTick,
    /// It halts, or goes round in circles without sending.
    DiesOut,
}

/// The copy to compare with is renewed whenever the steps double, so a cycle of any length shows.
fn signal(machine: &mut Machine) -> Result<Signal> {
    let mut ticks = 0;
    let mut earlier: Option<(Machine, i64)> = None;
    loop {
        match machine.step()? {
            Step::Silent => {}
            Step::Sent(value) if value == ticks % 2 => ticks += 1,
            Step::Sent(_) => return Ok(Signal::WrongTick),
            Step::Halted => return Ok(Signal::DiesOut),
        }
        // The tick that is due is part of the state.
        if let Some((copy, ticks_then)) = &earlier
            && machine.has_state_of(copy)
            && ticks % 2 == ticks_then % 2
        {
            return Ok(if ticks > *ticks_then { Signal::Clock } else { Signal::DiesOut });
        }
        if machine.steps() >= FIRST_COPY && machine.steps().is_power_of_two() {
            earlier = Some((machine.clone(), ticks));
        }
    }
}

/// Reads the program.
#[aoc_generator(day25)]
pub fn parse(input: &str) -> Result<Program> {
    input.parse()
}

/// The lowest start that makes a clock.
#[aoc(day25, part1)]
pub fn part1(program: &Program) -> Result<i64> {
    let mut budget = Budget::new(MOST_STEPS);
    for start in 1..=HIGHEST_START {
        let mut machine = Machine::new(program, [start, 0, 0, 0]);
        let undecided = |cause| format!("with {start} in `a` the signal is undecided: {cause}");
        if signal(&mut machine).map_err(undecided)? == Signal::Clock {
            return Ok(start);
        }
        budget.spend(machine.steps())?;
    }
    bail!("no start up to {HIGHEST_START} makes a clock signal")
}

day!(
    2016, 25, "Clock Signal",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
