//! # [Code Chronicle](https://adventofcode.com/2024/day/25)
//!
//! Locks hang their pins from the top, and keys rise from the bottom. Count the pairs of a lock and
//! a key that do not overlap.
//!
//! **With a bit for each filled square, a key fits a lock if they have no bit in common.**
//!
//! Techniques: bit sets, brute force.
//!
//! Limits: up to 50,000 schematics, each five wide and seven high.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::multi::fold_many_m_n;
use nom::sequence::preceded;

const MOST_SCHEMATICS: usize = 50_000;
const PINS: usize = 5;
const ROWS: usize = 7;
const ALL_ROWS: u64 = (1 << (PINS * ROWS)) - 1;
const FULL_ROW: u64 = (1 << PINS) - 1;

/// The filled squares of each lock and key, without the top and bottom rows.
pub struct Schematics {
    locks: Vec<u32>,
    keys: Vec<u32>,
}

fn row(mut input: &str) -> Parsed<'_, u64> {
    let mut square = one_byte("`#` or `.`", |it| matches!(it, b'#' | b'.').then_some(it == b'#'));
    let mut filled = 0;
    for _ in 0..PINS {
        let (rest, is_filled) = square.parse(input)?;
        (input, filled) = (rest, filled << 1 | u64::from(is_filled));
    }
    Ok((input, filled))
}

/// Whether it is a lock, and its filled squares.
fn schematic(input: &str) -> Parsed<'_, (bool, u32)> {
    let (rest, top) = row(input)?;
    let add_row = |filled, row| filled << PINS | row;
    let (rest, filled) =
        fold_many_m_n(ROWS - 1, ROWS - 1, preceded(newline, row), || top, add_row).parse(rest)?;
    let is_lock = top == FULL_ROW;
    // What a key leaves empty has the shape of a lock.
    let hanging = if is_lock { filled } else { filled ^ ALL_ROWS };
    // Shifting by a row lifts each square onto the one above it, which must be filled too.
    let has_gap = hanging << PINS & !hanging & ALL_ROWS != 0;
    if has_gap || hanging & FULL_ROW != 0 || !(is_lock || top == 0) {
        return Err(reject(input, "this is neither a lock nor a key"));
    }
    Ok((rest, (is_lock, (filled >> PINS) as u32 % (1 << (PINS * (ROWS - 2))))))
}

/// Reads schematics with blank lines between them.
#[aoc_generator(day25)]
pub fn parse(input: &str) -> Result<Schematics> {
    let all = parse_all(paragraphs(schematic), input)?;
    ensure!(all.len() <= MOST_SCHEMATICS, "there may be at most {MOST_SCHEMATICS} schematics");
    let of_kind = |wanted| all.iter().filter(|it| it.0 == wanted).map(|it| it.1).collect_vec();
    Ok(Schematics { locks: of_kind(true), keys: of_kind(false) })
}

/// How many pairs fit.
#[aoc(day25, part1)]
pub fn part1(schematics: &Schematics) -> usize {
    let fitting = |lock| schematics.keys.iter().filter(|&key| key & lock == 0).count();
    schematics.locks.iter().map(fitting).sum()
}

day!(
    2024, 25, "Code Chronicle",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
