//! # [Probably a Fire Hazard](https://adventofcode.com/2015/day/6)
//!
//! Instructions turn on, turn off and toggle rectangles in a square of a million lights. How many
//! end up lit? And how bright are they, if the same words mean brighter and dimmer?
//!
//! **Keep a number for each light, and let the two parts differ only in what an action does to
//! it.**
//!
//! Techniques: grids, simulation, ranges, vector code.
//!
//! Limits: at most 30,000 instructions. Either pair of opposite corners may name a rectangle.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::ops::Range;

use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::sequence::separated_pair;

const SIDE: usize = 1000;
/// So that a brightness fits 16 bits.
const MOST_INSTRUCTIONS: usize = 30_000;

#[derive(Clone, Copy)]
enum Action {
    TurnOn,
    TurnOff,
    Toggle,
}

/// What to do to which lights.
pub struct Instruction {
    action: Action,
    columns: Range<usize>,
    rows: Range<usize>,
}

/// What an action makes of a light that is off (0) or on (1).
fn switch(action: Action, light: u16) -> u16 {
    match action {
        Action::TurnOn => 1,
        Action::TurnOff => 0,
        Action::Toggle => 1 - light,
    }
}

/// What an action makes of a light's brightness.
fn dim(action: Action, light: u16) -> u16 {
    match action {
        Action::TurnOn => light + 1,
        Action::TurnOff => light.saturating_sub(1),
        Action::Toggle => light + 2,
    }
}

impl Instruction {
    /// `lights` has one row after another.
    fn follow(&self, lights: &mut [u16], change: impl Fn(Action, u16) -> u16) {
        for row in self.rows.clone() {
            for light in &mut lights[row * SIDE..][self.columns.clone()] {
                *light = change(self.action, *light);
            }
        }
    }
}

fn total(instructions: &[Instruction], change: impl Fn(Action, u16) -> u16) -> u64 {
    let mut lights = vec![0; SIDE * SIDE];
    for instruction in instructions {
        instruction.follow(&mut lights, &change);
    }
    lights.into_iter().map(u64::from).sum()
}

fn instruction(input: &str) -> Parsed<'_, Instruction> {
    let action = alt((
        literal("turn on ").map(|_| Action::TurnOn),
        literal("turn off ").map(|_| Action::TurnOff),
        literal("toggle ").map(|_| Action::Toggle),
    ));
    let action = context("`turn on`, `turn off` or `toggle`", action);
    let corner = || separated_pair(number_in(0..=SIDE - 1), literal(","), number_in(0..=SIDE - 1));
    let (rest, (action, (x1, y1), _, (x2, y2))) =
        (action, corner(), literal(" through "), corner()).parse(input)?;
    let between = |one: usize, other: usize| one.min(other)..one.max(other) + 1;
    Ok((rest, Instruction { action, columns: between(x1, x2), rows: between(y1, y2) }))
}

/// Reads one instruction a line.
#[aoc_generator(day6)]
pub fn parse(input: &str) -> Result<Vec<Instruction>> {
    let instructions = parse_all(lines(instruction), input)?;
    let count = instructions.len();
    ensure!(
        count <= MOST_INSTRUCTIONS,
        "there are {count} instructions; the limit is {MOST_INSTRUCTIONS}"
    );
    Ok(instructions)
}

/// The lights that are on at the end.
#[aoc(day6, part1, plain)]
pub fn part1_plain(instructions: &[Instruction]) -> u64 {
    total(instructions, switch)
}

/// The total brightness at the end.
#[aoc(day6, part2, plain)]
pub fn part2_plain(instructions: &[Instruction]) -> u64 {
    total(instructions, dim)
}

/// Part 1, tuned.
#[aoc(day6, part1)]
pub fn part1(instructions: &[Instruction]) -> u64 {
    fast::lit(instructions)
}

/// Part 2, tuned.
#[aoc(day6, part2)]
pub fn part2(instructions: &[Instruction]) -> u64 {
    fast::brightness(instructions)
}

day!(
    2015, 6, "Probably a Fire Hazard",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
