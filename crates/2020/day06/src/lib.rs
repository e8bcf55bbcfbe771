//! # [Custom Customs](https://adventofcode.com/2020/day/6)
//!
//! Each line lists the questions, `a` to `z`, to which one person said yes, and each paragraph is a
//! group. With a bit for each question, OR gives those that anyone in a group said yes to, and AND
//! those that everyone did.

mod sample;
#[cfg(test)]
mod tests;

use advent_kernels::simd::{self, *};
use advent_puzzle::prelude::*;

/// Enough bytes for a line with every answer, and its end.
const WINDOW: usize = 32;

/// A group's answers, with a bit for each question.
pub struct Group {
    anyone: u32,
    everyone: u32,
}

/// The answers that `text` starts with, and how many bytes they take. Lines differ in length at
/// random, so a whole window is read and the excess masked, which costs no branch.
#[inline(always)]
fn person<S: Simd>(simd: S, text: &[u8]) -> (u32, usize) {
    let question = |letter: u8| 1 << (letter % 32);
    if let Some(window) = text.first_chunk::<WINDOW>() {
        let bytes = u8x32::from_slice(simd, window);
        let length = (bytes - b'a').simd_gt(25).to_bitmask().trailing_zeros() as usize;
        if length < WINDOW {
            let is_inside = u8x32::from_fn(simd, |place| place as u8).simd_lt(length as u8);
            let mut answers = 0;
            // Repeating the first letter past the end adds nothing.
            for letter in is_inside.select(bytes, u8x32::splat(simd, window[0])).to_array() {
                answers |= question(letter);
            }
            return (answers, length);
        }
    }
    let letters = text.iter().take_while(|byte| byte.is_ascii_lowercase());
    letters.fold((0, 0), |(answers, length), &letter| (answers | question(letter), length + 1))
}

#[inline(always)]
fn group<S: Simd>(simd: S, mut input: &str) -> Parsed<'_, Group> {
    let mut group = Group { anyone: 0, everyone: !0 };
    loop {
        let (answers, length) = person(simd, input.as_bytes());
        group = Group { anyone: group.anyone | answers, everyone: group.everyone & answers };
        match input.as_bytes()[length..] {
            [] | [b'\n'] | [b'\n', b'\n', ..] if length > 0 => {
                return Ok((&input[length..], group));
            }
            [b'\n', ..] if length > 0 => input = &input[length + 1..],
            _ => return one_byte("a lower-case letter", |_| None).parse(&input[length..]),
        }
    }
}

/// Reads one person a line, with a blank line between groups.
#[aoc_generator(day6)]
pub fn parse(input: &str) -> Result<Vec<Group>> {
    let level = simd::level();
    parse_all(paragraphs(|text| dispatch!(level, simd => group(simd, text))), input)
}

/// The questions that anyone in a group said yes to, summed over the groups.
#[aoc(day6, part1)]
pub fn part1(groups: &[Group]) -> usize {
    groups.iter().map(|group| group.anyone.count_ones() as usize).sum()
}

/// The questions that everyone in a group said yes to, summed over the groups.
#[aoc(day6, part2)]
pub fn part2(groups: &[Group]) -> usize {
    groups.iter().map(|group| group.everyone.count_ones() as usize).sum()
}

day!(2020, 6, "Custom Customs");
