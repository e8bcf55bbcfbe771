//! # [The Halting Problem](https://adventofcode.com/2017/day/25)
//!
//! Run a Turing machine for millions of steps, on a tape of zeros without end, and count the ones.
//!
//! **Turn the prose into a table of rules, and keep the tape in a queue that can grow at both
//! ends.**
//!
//! Techniques: simulation, parsing, hashing.
//!
//! Limits: states are capital letters, and there are at most 200 million steps. Samples do not
//! scale.

mod blueprint;
mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use advent_puzzle::prelude::*;

const MOST_STEPS: u32 = 200_000_000;

/// What to do in one state on reading one value.
#[derive(Clone, Copy, Default)]
struct Rule {
    write: bool,
    moves_right: bool,
    next: u8,
}

/// A machine, and how long to run it.
pub struct Blueprint {
    start: u8,
    steps: u32,
    /// For each state, the rules for 0 and for 1.
    rules: [[Rule; 2]; 26],
}

/// Reads the first state, the number of steps and a paragraph for each state.
#[aoc_generator(day25)]
pub fn parse(input: &str) -> Result<Blueprint> {
    blueprint::read(input)
}

/// The ones on the tape after the last step.
#[aoc(day25, part1, plain)]
pub fn part1_plain(blueprint: &Blueprint) -> usize {
    let (mut tape, mut cursor, mut state) = (VecDeque::from([false]), 0, blueprint.start);
    for _ in 0..blueprint.steps {
        let rule = blueprint.rules[usize::from(state)][usize::from(tape[cursor])];
        (tape[cursor], state) = (rule.write, rule.next);
        match (rule.moves_right, cursor) {
            (false, 0) => tape.push_front(false),
            (false, _) => cursor -= 1,
            (true, _) => cursor += 1,
        }
        if cursor == tape.len() {
            tape.push_back(false);
        }
    }
    tape.iter().filter(|&&slot| slot).count()
}

/// Part 1, tuned.
#[aoc(day25, part1)]
pub fn part1(blueprint: &Blueprint) -> usize {
    fast::checksum(blueprint)
}

day!(2017, 25, "The Halting Problem", lesson: include_str!("../README.md"), small: sample::small);
