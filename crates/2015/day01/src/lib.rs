//! # [Not Quite Lisp](https://adventofcode.com/2015/day/1)
//!
//! Each bracket sends Santa one floor up or down. Where does he end, and which bracket first takes
//! him into the basement?
//!
//! **The floor is a running sum of the steps.**
//!
//! Techniques: prefix sums.
//!
//! Limits: none but the size of the file. Part 2 needs Santa to enter the basement.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

/// The steps, as 1 for up and -1 for down.
pub struct Directions(Vec<i8>);

impl Directions {
    fn floors(&self) -> impl Iterator<Item = i64> {
        self.0.iter().scan(0, |floor, &step| {
            *floor += i64::from(step);
            Some(*floor)
        })
    }
}

/// Reads one line of brackets.
#[aoc_generator(day1)]
pub fn parse(input: &str) -> Result<Directions> {
    let brackets = parse_all(run_of("`(` or `)`", |byte| matches!(byte, b'(' | b')')), input)?;
    Ok(Directions(brackets.bytes().map(|bracket| if bracket == b'(' { 1 } else { -1 }).collect()))
}

/// The last floor.
#[aoc(day1, part1)]
pub fn part1(directions: &Directions) -> i64 {
    directions.floors().last().unwrap_or(0)
}

/// The place, from 1, of the first step below the ground.
#[aoc(day1, part2)]
pub fn part2(directions: &Directions) -> Result<usize> {
    let before = directions.floors().position(|floor| floor < 0);
    Ok(before.ok_or("Santa never enters the basement")? + 1)
}

day!(
    2015, 1, "Not Quite Lisp",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
