//! # [Rock Paper Scissors](https://adventofcode.com/2022/day/2)
//!
//! A guide lists the opponent's shape in each round, and a hint. Score the rounds with the hint
//! read as our shape, and then as the outcome.
//!
//! **Number the shapes so that each beats the one before it, and the outcome is a difference modulo
//! 3.**
//!
//! Techniques: modular arithmetic.
//!
//! Limits: none but the size of the file.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use nom::sequence::separated_pair;

/// The middle one of the three outcomes.
const DRAW: u8 = 1;

/// The two columns of one line, each from 0 to 2.
pub struct Round {
    theirs: u8,
    hint: u8,
}

/// Shapes are rock, paper and scissors. Outcomes are a loss, a draw and a win.
fn score(shape: u8, outcome: u8) -> u64 {
    (shape + 1 + 3 * outcome).into()
}

/// Reads one round a line.
#[aoc_generator(day2)]
pub fn parse(input: &str) -> Result<Vec<Round>> {
    let column =
        |what, first| one_byte(what, move |byte| byte.checked_sub(first).filter(|&n| n < 3));
    let columns = separated_pair(
        column("`A`, `B` or `C`", b'A'),
        literal(" "),
        column("`X`, `Y` or `Z`", b'X'),
    );
    parse_all(lines(columns.map(|(theirs, hint)| Round { theirs, hint })), input)
}

/// The total score if each hint is a shape.
#[aoc(day2, part1)]
pub fn part1(rounds: &[Round]) -> u64 {
    // Adding 3 first keeps the difference from going below zero.
    let outcome = |ours: u8, theirs: u8| (3 + ours + DRAW - theirs) % 3;
    rounds.iter().map(|&Round { theirs, hint }| score(hint, outcome(hint, theirs))).sum()
}

/// The total score if each hint is an outcome.
#[aoc(day2, part2)]
pub fn part2(rounds: &[Round]) -> u64 {
    let shape = |outcome: u8, theirs: u8| (3 + theirs + outcome - DRAW) % 3;
    rounds.iter().map(|&Round { theirs, hint }| score(shape(hint, theirs), hint)).sum()
}

day!(2022, 2, "Rock Paper Scissors", lesson: include_str!("../README.md"), small: sample::small);
