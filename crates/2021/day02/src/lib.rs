//! # [Dive!](https://adventofcode.com/2021/day/2)
//!
//! Steer a submarine by a list of commands, read in two ways.
//!
//! **Follow the commands in order. What part 1 calls depth, part 2 calls aim, so one submarine
//! serves both.**
//!
//! Techniques: simulation.
//!
//! Limits: units fit 32 bits, and answers 128.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use nom::branch::alt;

/// One line of the course, with its units.
#[derive(Clone, Copy)]
pub enum Command {
    /// Moves the submarine on.
    Forward(u32),
    /// Adds to the depth, or in part 2 to the aim.
    Down(u32),
    /// Takes from the depth, or in part 2 from the aim.
    Up(u32),
}

/// Where the course ends. The fields are wide enough for billions of commands.
#[derive(Default)]
struct Submarine {
    distance: i128,
    aim: i128,
    depth: i128,
}

impl Submarine {
    fn after(course: &[Command]) -> Self {
        let mut submarine = Self::default();
        for &command in course {
            submarine.obey(command);
        }
        submarine
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Forward(units) => {
                self.distance += i128::from(units);
                self.depth += self.aim * i128::from(units);
            }
            Command::Down(units) => self.aim += i128::from(units),
            Command::Up(units) => self.aim -= i128::from(units),
        }
    }

    fn distance_times(&self, depth: i128) -> Result<i128> {
        let product = self.distance.checked_mul(depth);
        product.ok_or_else(|| Error::new("distance times depth does not fit in 128 bits"))
    }
}

fn command(input: &str) -> Parsed<'_, Command> {
    let choice = alt((
        (literal("forward "), number).map(|(_, units)| Command::Forward(units)),
        (literal("down "), number).map(|(_, units)| Command::Down(units)),
        (literal("up "), number).map(|(_, units)| Command::Up(units)),
    ));
    context("`forward`, `down` or `up` and a number", choice).parse(input)
}

/// Reads one command a line.
#[aoc_generator(day2)]
pub fn parse(input: &str) -> Result<Vec<Command>> {
    parse_all(lines(command), input)
}

/// Distance times depth, when `down` and `up` change the depth.
#[aoc(day2, part1)]
pub fn part1(course: &[Command]) -> Result<i128> {
    let submarine = Submarine::after(course);
    submarine.distance_times(submarine.aim)
}

/// Distance times depth, when `down` and `up` change the aim.
#[aoc(day2, part2)]
pub fn part2(course: &[Command]) -> Result<i128> {
    let submarine = Submarine::after(course);
    submarine.distance_times(submarine.depth)
}

day!(
    2021, 2, "Dive!",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
