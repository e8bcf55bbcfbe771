//! # [Knot Hash](https://adventofcode.com/2017/day/10)
//!
//! Reverse one stretch after another of a ring of 256 marks. Part 1 reads the input as the lengths
//! of the stretches. Part 2 takes its bytes as lengths for 64 rounds, and folds the ring into a
//! hash.
//!
//! **Follow where each mark is, and a reversal becomes one subtraction for every mark.** That is
//! done in [`advent_algo::knot`], which day 14 shares.
//!
//! Techniques: hashing, simulation.
//!
//! Limits: one line of at most 100,000 ASCII characters. Only part 1 needs them to be numbers.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::knot;
use advent_puzzle::prelude::*;
use nom::character::complete::space0;
use nom::sequence::preceded;

const LONGEST_TEXT: usize = 100_000;
const LENGTH: Param<usize> = Param::new("length", 256, 2..=256);

/// The line, to which each part gives its own meaning.
pub struct Text(String);

/// Reads a line of text.
#[aoc_generator(day10)]
pub fn parse(input: &str) -> Result<Text> {
    let text = parse_all(run_of("ASCII text", |byte| !byte.is_ascii_control()), input)?;
    ensure!(text.len() <= LONGEST_TEXT, "the text has over {LONGEST_TEXT} characters");
    Ok(Text(text.into()))
}

/// The product of the first two marks after one round.
#[aoc(day10, part1)]
pub fn part1(text: &Text) -> Result<u32> {
    let marks = LENGTH.get();
    let lengths = parse_all(separated(",", preceded(space0, number_in(0..=marks))), &text.0)?;
    let ring = knot::tie(marks, &lengths).ok_or("the lengths do not fit the ring")?;
    Ok(u32::from(ring[0]) * u32::from(ring[1]))
}

/// The knot hash of the text, in hexadecimal.
#[aoc(day10, part2)]
pub fn part2(text: &Text) -> String {
    format!("{:032x}", u128::from_be_bytes(knot::hash(text.0.trim().as_bytes())))
}

day!(2017, 10, "Knot Hash", params: &[&LENGTH]);
