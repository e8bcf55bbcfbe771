//! # [Probably a Fire Hazard](https://adventofcode.com/2015/day/6)
//!
//! Instructions turn on, turn off and toggle rectangles in a square of a million lights. How many
//! end up lit? And how bright are they, if the same words mean brighter and dimmer?
//!
//! **Rows between one rectangle's edge and the next all fare alike, so each such band is worked out
//! once.** Both readings are one sum: dim a light, but not below zero, and then brighten it. A
//! light that is only on or off is the lowest bit of that.
//!
//! Techniques: ranges, vector code.
//!
//! Limits: at most 30,000 instructions. Either pair of opposite corners may name a rectangle.

mod bands;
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

#[derive(Clone, Copy)]
enum Bulbs {
    Switched,
    Dimmable,
}

impl Bulbs {
    /// How much an action takes from a light, and how much it then adds.
    fn change(self, action: Action) -> (u16, u16) {
        match (self, action) {
            (_, Action::TurnOff) => (1, 0),
            (Self::Switched, Action::TurnOn) => (1, 1),
            (Self::Switched, Action::Toggle) | (Self::Dimmable, Action::TurnOn) => (0, 1),
            (Self::Dimmable, Action::Toggle) => (0, 2),
        }
    }

    fn changed(self, light: u16, (less, more): (u16, u16)) -> u16 {
        let light = light.saturating_sub(less).wrapping_add(more);
        match self {
            Self::Switched => light & 1,
            Self::Dimmable => light,
        }
    }

    fn follow(self, instruction: &Instruction, lights: &mut [u16]) {
        let change = self.change(instruction.action);
        for row in instruction.rows.clone() {
            for light in &mut lights[row * SIDE..][instruction.columns.clone()] {
                *light = self.changed(*light, change);
            }
        }
    }

    fn brightness_light_by_light(self, instructions: &[Instruction]) -> u64 {
        let mut lights = vec![0; SIDE * SIDE];
        for instruction in instructions {
            self.follow(instruction, &mut lights);
        }
        lights.into_iter().map(u64::from).sum()
    }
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
#[aoc(day6, part1)]
pub fn part1(instructions: &[Instruction]) -> u64 {
    bands::brightness(Bulbs::Switched, instructions)
}

/// The total brightness at the end.
#[aoc(day6, part2)]
pub fn part2(instructions: &[Instruction]) -> u64 {
    bands::brightness(Bulbs::Dimmable, instructions)
}

/// Part 1, with every light kept.
#[aoc(day6, part1, plain)]
pub fn part1_plain(instructions: &[Instruction]) -> u64 {
    Bulbs::Switched.brightness_light_by_light(instructions)
}

/// Part 2, with every light kept.
#[aoc(day6, part2, plain)]
pub fn part2_plain(instructions: &[Instruction]) -> u64 {
    Bulbs::Dimmable.brightness_light_by_light(instructions)
}

day!(2015, 6, "Probably a Fire Hazard", show: show::frames);
