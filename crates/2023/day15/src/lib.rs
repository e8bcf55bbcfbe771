//! # [Lens Library](https://adventofcode.com/2023/day/15)
//!
//! Hash each step of a sequence. Then follow the steps, which put labelled lenses into 256 boxes
//! and take them out, and find the lenses' focusing power.
//!
//! **The lenses of a box lie in the order in which they came, so one table of labels and times of
//! arrival stands for all the boxes.**
//!
//! Techniques: hashing.
//!
//! Limits: labels are letters, and focal lengths run from 1 to 9. Line breaks are ignored.

mod sample;
#[cfg(test)]
mod tests;

use std::ops::Range;

use advent_puzzle::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashMap;

/// The steps, and the letters of all their labels.
pub struct Sequence {
    letters: Vec<u8>,
    steps: Vec<Step>,
}

struct Step {
    label: Range<usize>,
    /// `None` takes a lens out.
    focal_length: Option<u8>,
}

fn hash(start: u8, text: &[u8]) -> u8 {
    text.iter().fold(start, |hash, &byte| hash.wrapping_add(byte).wrapping_mul(17))
}

fn unwrapped(input: &str) -> &str {
    input.trim_start_matches('\n')
}

fn step<'a>(input: &'a str, letters: &mut Vec<u8>) -> Parsed<'a, Step> {
    let label = run_of("a label", |byte| byte.is_ascii_alphabetic() | (byte == b'\n'));
    let sign = one_byte("`=` or `-`", |byte| matches!(byte, b'=' | b'-').then_some(byte));
    let (rest, (label, sign)) = (label, sign).parse(unwrapped(input))?;
    let digit = |byte| matches!(byte, b'1'..=b'9').then(|| byte - b'0');
    let (rest, focal_length) = match sign {
        b'=' => one_byte("a focal length from 1 to 9", digit).map(Some).parse(unwrapped(rest))?,
        _ => (rest, None),
    };
    let start = letters.len();
    letters.extend(label.bytes().filter(|&byte| byte != b'\n'));
    Ok((unwrapped(rest), Step { label: start..letters.len(), focal_length }))
}

/// Reads steps with commas between them.
#[aoc_generator(day15)]
pub fn parse(input: &str) -> Result<Sequence> {
    let mut letters = Vec::with_capacity(input.len());
    let steps = parse_all(separated(",", |rest| step(rest, &mut letters)), input)?;
    Ok(Sequence { letters, steps })
}

/// The sum of the steps' hashes.
#[aoc(day15, part1)]
pub fn part1(sequence: &Sequence) -> u64 {
    let whole = |step: &Step| {
        let label = hash(0, &sequence.letters[step.label.clone()]);
        step.focal_length.map_or(hash(label, b"-"), |length| hash(label, &[b'=', b'0' + length]))
    };
    sequence.steps.iter().map(whole).map(u64::from).sum()
}

/// The focusing power of the lenses that are left.
#[aoc(day15, part2)]
pub fn part2(sequence: &Sequence) -> u64 {
    let mut lenses = FxHashMap::default();
    for (time, step) in sequence.steps.iter().enumerate() {
        let label = &sequence.letters[step.label.clone()];
        match step.focal_length {
            Some(length) => lenses.entry(label).or_insert((time, 0)).1 = length,
            None => _ = lenses.remove(label),
        }
    }
    let mut filled = [0; 256];
    let power = |(label, (_, length))| {
        let number = hash(0, label);
        filled[usize::from(number)] += 1;
        (u64::from(number) + 1) * filled[usize::from(number)] * u64::from(length)
    };
    lenses.into_iter().sorted_unstable_by_key(|&(_, (time, _))| time).map(power).sum()
}

day!(2023, 15, "Lens Library");
