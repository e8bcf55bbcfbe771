//! # [Dive!](https://adventofcode.com/2021/day/2)
//!
//! Steer a submarine by a list of commands, read in two ways.
//!
//! **What the first reading calls depth the second calls aim, so one voyage serves both.**
//!
//! Techniques: simulation.
//!
//! Limits: units fit 32 bits, and answers 128.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use nom::branch::alt;

#[derive(Clone, Copy)]
enum Command {
    Forward(u32),
    Down(u32),
    Up(u32),
}

/// Where the course ends. The fields are wide enough for billions of commands.
#[derive(Default)]
pub struct Submarine {
    distance: i128,
    aim: i128,
    depth: i128,
}

impl Submarine {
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

/// Follows one command a line.
#[aoc_generator(day2)]
pub fn parse(input: &str) -> Result<Submarine> {
    let mut submarine = Submarine::default();
    parse_all(for_each_line(command, |command| submarine.obey(command)), input)?;
    Ok(submarine)
}

/// Distance times depth, when `down` and `up` change the depth.
#[aoc(day2, part1)]
pub fn part1(submarine: &Submarine) -> Result<i128> {
    submarine.distance_times(submarine.aim)
}

/// Distance times depth, when `down` and `up` change the aim.
#[aoc(day2, part2)]
pub fn part2(submarine: &Submarine) -> Result<i128> {
    submarine.distance_times(submarine.depth)
}

day!(2021, 2, "Dive!");
