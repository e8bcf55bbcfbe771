//! # [Custom Customs](https://adventofcode.com/2020/day/6)
//!
//! Each line lists the questions, `a` to `z`, to which one person said yes, and each paragraph is a
//! group. Count those that anyone in a group said yes to, and then those that everyone did.
//!
//! **With a bit for each question, "anyone" is OR and "everyone" is AND.**
//!
//! Techniques: bit sets, hashing.
//!
//! Limits: answers are lower-case letters. One that a person repeats counts once.

mod sample;
#[cfg(test)]
mod tests;

use std::ops::{BitAnd, BitOr};

use advent_puzzle::prelude::*;

/// Each person's answers, with a bit for each question.
pub struct Group(Vec<u32>);

fn tally(groups: &[Group], combine: impl Fn(u32, u32) -> u32) -> usize {
    let answers = groups.iter().filter_map(|group| group.0.iter().copied().reduce(&combine));
    answers.map(|questions| questions.count_ones() as usize).sum()
}

fn person(input: &str) -> Parsed<'_, u32> {
    let question = |letter: u8| 1 << (letter - b'a');
    run_of("a lower-case letter", |byte| byte.is_ascii_lowercase())
        .map(|answers| answers.bytes().map(question).fold(0, BitOr::bitor))
        .parse(input)
}

/// Reads one person a line, with a blank line between groups.
#[aoc_generator(day6)]
pub fn parse(input: &str) -> Result<Vec<Group>> {
    parse_all(paragraphs(lines(person).map(Group)), input)
}

/// The questions that anyone in a group said yes to, summed over the groups.
#[aoc(day6, part1)]
pub fn part1(groups: &[Group]) -> usize {
    tally(groups, BitOr::bitor)
}

/// The questions that everyone in a group said yes to, summed over the groups.
#[aoc(day6, part2)]
pub fn part2(groups: &[Group]) -> usize {
    tally(groups, BitAnd::bitand)
}

day!(
    2020, 6, "Custom Customs",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
