//! # [Clock Signal](https://adventofcode.com/2016/day/25)
//!
//! Find the lowest positive start for register `a` that makes an assembunny program send 0, 1, 0, 1
//! and so on for ever.
//!
//! **A machine that is back in an earlier state after some good ticks will tick for ever.** So each
//! start is run until it goes wrong or repeats. The state to compare with is renewed whenever the
//! number of ticks doubles, which finds a cycle of any length.
//!
//! Techniques: interpreters, cycle detection.
//!
//! Limits: at most 1,000 lines, registers of 64 bits, starts up to 100,000, and 50 million steps
//! over the starts that fail. A start that neither goes wrong nor repeats within as many is an
//! error. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use advent_machines::assembunny::{Machine, Program};
use advent_puzzle::prelude::*;

const HIGHEST_START: i64 = 100_000;
const MOST_STEPS: u64 = 50_000_000;

fn ticks_for_ever(machine: &mut Machine) -> Result<bool> {
    let (mut earlier, mut ticks) = (None, 0_u64);
    while machine.next_output()? == Some(0) && machine.next_output()? == Some(1) {
        if earlier.as_ref().is_some_and(|earlier| machine.has_state_of(earlier)) {
            return Ok(true);
        }
        ticks += 1;
        if ticks.is_power_of_two() {
            earlier = Some(machine.clone());
        }
    }
    Ok(false)
}

/// Reads the program.
#[aoc_generator(day25)]
pub fn parse(input: &str) -> Result<Program> {
    input.parse()
}

/// The lowest start that makes a clock.
#[aoc(day25, part1)]
pub fn part1(program: &Program) -> Result<i64> {
    let mut steps = 0;
    for start in 1..=HIGHEST_START {
        let mut machine = Machine::new(program, [start, 0, 0, 0]);
        let undecided = |cause| format!("with {start} in `a` the signal is undecided: {cause}");
        if ticks_for_ever(&mut machine).map_err(undecided)? {
            return Ok(start);
        }
        steps += machine.steps();
        ensure!(steps <= MOST_STEPS, "the search is over the limit of {MOST_STEPS} steps");
    }
    bail!("no start up to {HIGHEST_START} makes a clock signal")
}

day!(2016, 25, "Clock Signal");
