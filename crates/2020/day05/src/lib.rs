//! # [Binary Boarding](https://adventofcode.com/2020/day/5)
//!
//! A boarding pass halves the plane ten times to find a seat. Our own seat is the free one between
//! two that are taken.
//!
//! **Choosing halves is writing in binary, so the letters are the seat's ID, with `B` and `R` for
//! ones.** A row has eight seats, so the column's three bits simply follow the row's seven.
//!
//! Techniques: parsing, sorting.
//!
//! Limits: part 2 needs exactly one free seat between two taken ones. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use itertools::Itertools;

const ROW_LETTERS: usize = 7;
const LETTERS: usize = 10;

/// Whether each seat is taken, by ID.
pub struct Plane([bool; 1 << LETTERS]);

/// The letters for 0 and for 1 at a place in a pass.
const fn halves(place: usize) -> [u8; 2] {
    if place < ROW_LETTERS { *b"FB" } else { *b"LR" }
}

fn seat(input: &str) -> Parsed<'_, usize> {
    (0..LETTERS).try_fold((input, 0), |(rest, id), place| {
        let what = if place < ROW_LETTERS { "`F` or `B`" } else { "`L` or `R`" };
        let bit = one_byte(what, |byte| halves(place).iter().position(|&half| half == byte));
        bit.map(|bit| 2 * id + bit).parse(rest)
    })
}

/// Reads one boarding pass a line.
#[aoc_generator(day5)]
pub fn parse(input: &str) -> Result<Plane> {
    let mut taken = [false; _];
    parse_all(for_each_line(seat, |id| taken[id] = true), input)?;
    Ok(Plane(taken))
}

/// The highest ID on a pass.
#[aoc(day5, part1)]
pub fn part1(plane: &Plane) -> usize {
    plane.0.iter().rposition(|&taken| taken).unwrap_or_default()
}

/// The ID of the free seat between two taken ones.
#[aoc(day5, part2)]
pub fn part2(plane: &Plane) -> Result<usize> {
    let mut gaps =
        plane.0.windows(3).positions(|seats| seats == [true, false, true]).map(|left| left + 1);
    match (gaps.next(), gaps.next()) {
        (Some(id), None) => Ok(id),
        (Some(first), Some(second)) => {
            bail!("seats {first} and {second} are both free between taken ones")
        }
        (None, _) => bail!("no seat is free between two taken ones"),
    }
}

day!(
    2020, 5, "Binary Boarding",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
