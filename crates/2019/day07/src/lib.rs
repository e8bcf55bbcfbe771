//! # [Amplification Circuit](https://adventofcode.com/2019/day/7)
//!
//! Five copies of an Intcode program pass a signal along, each with its own phase. Find the order
//! of phases that gives the strongest signal: in a row for part 1, and in a loop for part 2.
//!
//! **There are only 120 orders, and in each the amplifiers take turns to run until they lack
//! input.** What one prints depends only on what it has read, so the turns' order does not matter.
//!
//! Techniques: interpreters, brute force, combinatorics.
//!
//! Limits: those of [`advent_machines::intcode`], with one allowance of steps for each amplifier in
//! all the orders. Samples do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::ops::Range;

use advent_machines::intcode::Machine;
use advent_puzzle::prelude::*;
use itertools::Itertools;

type Amplifiers = [Machine; 5];

/// Sends `signals` through each amplifier in turn, and replaces them with what comes out.
fn amplify(amplifiers: &mut Amplifiers, signals: &mut Vec<i64>) -> Result<()> {
    for amplifier in amplifiers {
        let output = amplifier.exchange(signals)?;
        signals.clear();
        // There is seldom more than one, which a push moves faster than a copy does.
        for &signal in output {
            signals.push(signal);
        }
    }
    Ok(())
}

fn in_a_row(amplifiers: &mut Amplifiers) -> Result<Option<i64>> {
    let mut signals = vec![0];
    amplify(amplifiers, &mut signals)?;
    Ok(signals.last().copied())
}

fn in_a_loop(amplifiers: &mut Amplifiers) -> Result<Option<i64>> {
    let (mut signals, mut thrust) = (vec![0], None);
    while !amplifiers[4].is_halted() {
        ensure!(!signals.is_empty(), "the last amplifier waits for a signal that never comes");
        amplify(amplifiers, &mut signals)?;
        thrust = signals.last().copied().or(thrust);
    }
    Ok(thrust)
}

/// Tries every order of `phases`. `wiring` runs the amplifiers, and gives their last signal.
fn strongest(
    program: &Machine,
    phases: Range<i64>,
    wiring: impl Fn(&mut Amplifiers) -> Result<Option<i64>>,
) -> Result<i64> {
    let mut amplifiers: Amplifiers = std::array::from_fn(|_| program.clone());
    let mut best = i64::MIN;
    for order in phases.permutations(amplifiers.len()) {
        for (amplifier, phase) in amplifiers.iter_mut().zip(order) {
            amplifier.reset_to(program)?;
            amplifier.input(phase);
        }
        best = best.max(wiring(&mut amplifiers)?.ok_or("the last amplifier sends no signal")?);
    }
    Ok(best)
}

/// Reads the program.
#[aoc_generator(day7)]
pub fn parse(input: &str) -> Result<Machine> {
    input.parse()
}

/// The strongest signal from amplifiers in a row.
#[aoc(day7, part1, plain)]
pub fn part1_plain(program: &Machine) -> Result<i64> {
    strongest(program, 0..5, in_a_row)
}

/// The strongest signal from amplifiers in a loop.
#[aoc(day7, part2, plain)]
pub fn part2_plain(program: &Machine) -> Result<i64> {
    strongest(program, 5..10, in_a_loop)
}

/// Part 1, tuned.
#[aoc(day7, part1)]
pub fn part1(program: &Machine) -> Result<i64> {
    fast::strongest(program, 0..5, fast::Wiring::Row).map_or_else(|| part1_plain(program), Ok)
}

/// Part 2, tuned.
#[aoc(day7, part2)]
pub fn part2(program: &Machine) -> Result<i64> {
    fast::strongest(program, 5..10, fast::Wiring::Loop).map_or_else(|| part2_plain(program), Ok)
}

day!(
    2019, 7, "Amplification Circuit",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
