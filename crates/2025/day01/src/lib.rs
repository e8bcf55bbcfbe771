//! # [Secret Entrance](https://adventofcode.com/2025/day/1)
//!
//! A dial of 0 to 99 starts at 50 and is turned left and right. Count the turns that end on 0, and
//! then all the clicks that land on it.
//!
//! **Unroll the dial into a line: the clicks on 0 are the multiples of 100 that a turn passes, and
//! two divisions count them.**
//!
//! Techniques: modular arithmetic.
//!
//! Limits: a turn's clicks fit 32 bits.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const MARKS: i64 = 100;
const START: i64 = 50;

/// Each turn's clicks, negative to the left.
pub struct Turns(Vec<i64>);

impl Turns {
    /// Where on the line each turn begins and ends.
    fn sweeps(&self) -> impl Iterator<Item = (i64, i64)> {
        self.0.iter().scan(START, |at, clicks| Some((std::mem::replace(at, *at + clicks), *at)))
    }
}

/// Reads one turn a line, such as `L7`.
#[aoc_generator(day1)]
pub fn parse(input: &str) -> Result<Turns> {
    let sign =
        |byte| ((byte == b'L') | (byte == b'R')).then_some(if byte == b'L' { -1 } else { 1 });
    let turn = (one_byte("`L` or `R`", sign), number::<u32>);
    parse_all(lines(turn.map(|(sign, clicks)| sign * i64::from(clicks))), input).map(Turns)
}

/// How many turns end on 0.
#[aoc(day1, part1)]
pub fn part1(turns: &Turns) -> usize {
    turns.sweeps().filter(|(_, to)| to % MARKS == 0).count()
}

/// How many clicks land on 0.
#[aoc(day1, part2)]
pub fn part2(turns: &Turns) -> u64 {
    let zeros = |(from, to): (i64, i64)| {
        // A turn counts its end and not its start, so one to the left is shifted by a click.
        let lap = |at: i64| (at - i64::from(to < from)).div_euclid(MARKS);
        lap(from).abs_diff(lap(to))
    };
    turns.sweeps().map(zeros).sum()
}

day!(
    2025, 1, "Secret Entrance",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
