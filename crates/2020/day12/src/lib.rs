//! # [Rain Risk](https://adventofcode.com/2020/day/12)
//!
//! A ferry follows a list of compass moves, turns and moves forward. How far does it get?
//!
//! **In both parts the ferry sails along an arrow that turns about it: a heading, or a waypoint.**
//! The only difference is whether a compass move shifts the ship or the arrow.
//!
//! Techniques: simulation, geometry.
//!
//! Limits: turns are multiples of 90 degrees. Distances add up to at most 2,000,000,000.

mod sample;
#[cfg(test)]
mod tests;

use advent_grid::{Direction, Point};
use advent_puzzle::prelude::*;

/// The most that a route's distances add up to. A position stays below the square of it.
const LONGEST_ROUTE: i64 = 2_000_000_000;

enum Instruction {
    Shift(Point),
    /// Quarter turns to the right.
    Turn(i64),
    Forward(i64),
}

struct Ferry {
    position: Point,
    arrow: Point,
}

/// The instructions, in order.
pub struct Voyage(Vec<Instruction>);

impl Voyage {
    /// How far a ferry gets that starts with `arrow`, if compass moves shift its `shifted` point.
    fn distance(&self, arrow: Point, shifted: impl Fn(&mut Ferry) -> &mut Point) -> u64 {
        let mut ferry = Ferry { position: Point::ORIGIN, arrow };
        for instruction in &self.0 {
            match *instruction {
                Instruction::Shift(step) => *shifted(&mut ferry) += step,
                Instruction::Turn(quarters) => {
                    for _ in 0..quarters.rem_euclid(4) {
                        ferry.arrow = ferry.arrow.turn_right();
                    }
                }
                Instruction::Forward(times) => ferry.position += ferry.arrow * times,
            }
        }
        ferry.position.manhattan(Point::ORIGIN)
    }
}

/// Reads an instruction, and adds its distance to `length`.
fn instruction<'a>(input: &'a str, length: &mut i64) -> Parsed<'a, Instruction> {
    let action = |letter| b"NESWLRF".contains(&letter).then_some(letter);
    let (digits, action) = one_byte("one of `NESWLRF`", action).parse(input)?;
    let (rest, amount) = number::<u32>.map(i64::from).parse(digits)?;
    if let b'L' | b'R' = action {
        if amount % 90 != 0 {
            return Err(reject(digits, "a turn must be a multiple of 90 degrees"));
        }
        return Ok((rest, Instruction::Turn(if action == b'L' { -amount } else { amount } / 90)));
    }
    *length += amount;
    if *length > LONGEST_ROUTE {
        let fault = format!("the distances add up to more than the limit of {LONGEST_ROUTE}");
        return Err(reject(digits, fault));
    }
    let shift = Direction::from_nesw(action).map(|direction| direction.step() * amount);
    Ok((rest, shift.map_or(Instruction::Forward(amount), Instruction::Shift)))
}

/// Reads one instruction a line, such as `W4` or `L270`.
#[aoc_generator(day12)]
pub fn parse(input: &str) -> Result<Voyage> {
    let mut length = 0;
    parse_all(lines(|line| instruction(line, &mut length)), input).map(Voyage)
}

/// The ship's distance from its start when compass moves shift the ship.
#[aoc(day12, part1)]
pub fn part1(voyage: &Voyage) -> u64 {
    voyage.distance(Direction::Right.step(), |ferry| &mut ferry.position)
}

/// The ship's distance from its start when compass moves shift the waypoint.
#[aoc(day12, part2)]
pub fn part2(voyage: &Voyage) -> u64 {
    voyage.distance(Direction::Right.step() * 10 + Direction::Up.step(), |ferry| &mut ferry.arrow)
}

day!(
    2020, 12, "Rain Risk",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
