//! # [Knot Hash](https://adventofcode.com/2017/day/10)
//!
//! Reverse one stretch after another of a ring of 256 marks. Part 1 reads the input as the lengths
//! of the stretches. Part 2 takes its bytes as lengths for 64 rounds, and folds the ring into a
//! hash.
//!
//! **Reverse a stretch by swapping its marks from both ends inwards, with each index taken modulo
//! the size of the ring.**
//!
//! Techniques: simulation, modular arithmetic, hashing.
//!
//! Limits: one line of at most 100,000 ASCII characters. Only part 1 needs them to be numbers.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::character::complete::space0;
use nom::sequence::preceded;

const LONGEST_TEXT: usize = 100_000;
const LENGTH: Param<usize> = Param::new("length", 256, 2..=256);
const MARKS: usize = 256;
const ROUNDS: usize = 64;
const SUFFIX: [u8; 5] = [17, 31, 73, 47, 23];
/// How many marks are folded into one byte of the hash.
const BLOCK: usize = 16;

/// The line, to which each part gives its own meaning.
pub struct Text(String);

impl Text {
    fn numbers(&self) -> Result<Vec<usize>> {
        parse_all(separated(",", preceded(space0, number_in(0..=LENGTH.get()))), &self.0)
    }

    fn bytes(&self) -> &[u8] {
        self.0.trim().as_bytes()
    }
}

/// A ring of `marks` after a stretch of each length has been reversed.
fn tie(marks: usize, lengths: impl IntoIterator<Item = usize>) -> Vec<u8> {
    let mut ring: Vec<u8> = (0..=u8::MAX).take(marks).collect();
    let mut position = 0;
    for (skip, length) in lengths.into_iter().enumerate() {
        for step in 0..length / 2 {
            ring.swap((position + step) % marks, (position + length - 1 - step) % marks);
        }
        position = (position + length + skip) % marks;
    }
    ring
}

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
    let ring = tie(LENGTH.get(), text.numbers()?);
    Ok(u32::from(ring[0]) * u32::from(ring[1]))
}

/// The knot hash of the text, in hexadecimal.
#[aoc(day10, part2)]
pub fn part2(text: &Text) -> String {
    // The position and the skip carry over, so the rounds are just one long list of lengths.
    let lengths = [text.bytes(), &SUFFIX].concat().repeat(ROUNDS);
    let ring = tie(MARKS, lengths.into_iter().map(usize::from));
    let folded = ring.chunks(BLOCK).map(|block| block.iter().fold(0, |all, mark| all ^ mark));
    folded.map(|byte: u8| format!("{byte:02x}")).join("")
}

day!(
    2017, 10, "Knot Hash",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    params: &[&LENGTH],
);
