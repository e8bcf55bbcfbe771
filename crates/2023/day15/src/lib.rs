//! # [Lens Library](https://adventofcode.com/2023/day/15)
//!
//! Hash each step of a sequence. Then follow the steps, which put labelled lenses into 256 boxes
//! and take them out, and find the lenses' focusing power.
//!
//! **Do as the steps say, with a list of lenses for each box.**
//!
//! Techniques: hashing, simulation.
//!
//! Limits: labels are letters, and focal lengths run from 1 to 9. Line breaks are ignored. Part 1
//! also takes a bare label as a step. The plain solver looks at a lens at most 500,000,000 times.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use advent_algo::Budget;
use advent_puzzle::prelude::*;

const BOXES: usize = 256;
const MOST_LOOKS: u64 = 500_000_000;

/// The steps, and the text that they came from.
pub struct Sequence<'a> {
    input: &'a str,
    steps: Vec<Step<'a>>,
}

struct Step<'a> {
    /// A copy only if a line break had to be taken out.
    label: Cow<'a, str>,
    operation: Operation,
}

enum Operation {
    Insert { focal_length: u8 },
    Remove,
    Missing,
}

struct Lens<'a> {
    label: &'a str,
    focal_length: u8,
}

impl Sequence<'_> {
    fn no_operation(&self, index: usize) -> Error {
        let label = unwrapped(self.input.split(',').nth(index).unwrap_or(self.input));
        Error::new("this label has no `=` or `-` after it").at_fragment(self.input, label)
    }
}

/// Goes on from the hash `so_far`. Eight bits wrap round at 256, as the hash does.
fn hash(so_far: u8, text: &[u8]) -> u8 {
    text.iter().fold(so_far, |hash, &byte| hash.wrapping_add(byte).wrapping_mul(17))
}

/// Skips any line breaks.
#[inline]
fn unwrapped(mut input: &str) -> &str {
    while let Some(rest) = input.strip_prefix('\n') {
        input = rest;
    }
    input
}

#[inline]
fn step(input: &str) -> Parsed<'_, Step<'_>> {
    let mut letters = run_of("a label", |byte| byte.is_ascii_alphabetic());
    let (mut rest, text) = letters.parse(unwrapped(input))?;
    let mut label = Cow::Borrowed(text);
    while rest.starts_with('\n') {
        rest = unwrapped(rest);
        if let Ok((after, more)) = letters.parse(rest) {
            label.to_mut().push_str(more);
            rest = after;
        }
    }
    let (rest, operation) = if let Some(rest) = rest.strip_prefix('=') {
        let digit = |byte| matches!(byte, b'1'..=b'9').then(|| byte - b'0');
        let (rest, focal_length) =
            one_byte("a focal length from 1 to 9", digit).parse(unwrapped(rest))?;
        (rest, Operation::Insert { focal_length })
    } else if let Some(rest) = rest.strip_prefix('-') {
        (rest, Operation::Remove)
    } else {
        (rest, Operation::Missing)
    };
    Ok((unwrapped(rest), Step { label, operation }))
}

/// Reads steps with commas between them.
#[aoc_generator(day15)]
pub fn parse(input: &str) -> Result<Sequence<'_>> {
    Ok(Sequence { input, steps: parse_all(separated(",", step), input)? })
}

/// The sum of the steps' hashes.
#[aoc(day15, part1, plain)]
pub fn part1_plain(sequence: &Sequence<'_>) -> u64 {
    let whole = |step: &Step| {
        let label = hash(0, step.label.as_bytes());
        match step.operation {
            Operation::Insert { focal_length } => hash(label, &[b'=', b'0' + focal_length]),
            Operation::Remove => hash(label, b"-"),
            Operation::Missing => label,
        }
    };
    sequence.steps.iter().map(whole).map(u64::from).sum()
}

/// The focusing power of the lenses that are left.
#[aoc(day15, part2, plain)]
pub fn part2_plain(sequence: &Sequence<'_>) -> Result<u64> {
    let mut boxes: [Vec<Lens>; BOXES] = std::array::from_fn(|_| Vec::new());
    let mut budget = Budget::new(MOST_LOOKS).counting("looks at a lens");
    for (index, Step { label, operation }) in sequence.steps.iter().enumerate() {
        let lenses = &mut boxes[usize::from(hash(0, label.as_bytes()))];
        budget.spend(lenses.len() as u64)?;
        let slot = lenses.iter().position(|lens| lens.label == label.as_ref());
        match (operation, slot) {
            (&Operation::Insert { focal_length }, Some(slot)) => {
                lenses[slot].focal_length = focal_length;
            }
            (&Operation::Insert { focal_length }, None) => {
                lenses.push(Lens { label, focal_length });
            }
            (Operation::Remove, Some(slot)) => _ = lenses.remove(slot),
            (Operation::Remove, None) => {}
            (Operation::Missing, _) => return Err(sequence.no_operation(index)),
        }
    }
    let power = |(number, lenses): (u64, &Vec<Lens>)| -> u64 {
        (1..).zip(lenses).map(|(slot, lens)| number * slot * u64::from(lens.focal_length)).sum()
    };
    Ok((1..).zip(&boxes).map(power).sum())
}

/// Part 1, tuned.
#[aoc(day15, part1)]
pub fn part1(sequence: &Sequence<'_>) -> u64 {
    fast::sum_of_hashes(sequence)
}

/// Part 2, tuned.
#[aoc(day15, part2)]
pub fn part2(sequence: &Sequence<'_>) -> Result<u64> {
    fast::focusing_power(sequence)
}

day!(
    2023, 15, "Lens Library",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
