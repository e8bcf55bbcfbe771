//! # [Binary Boarding](https://adventofcode.com/2020/day/5)
//!
//! A boarding pass halves the plane ten times to find a seat. Choosing halves is writing in binary,
//! and a row has eight seats, so the ten letters are the seat's ID with `B` and `R` for ones. Our
//! own seat is the free one between two that are taken.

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

/// The number that up to eight `letters` spell in binary, if each is `zero` or `one`. Every letter is a
/// coin toss, so they are read as one word and nothing branches on them.
#[inline(always)]
fn binary(letters: &[u8], [zero, one]: [u8; 2]) -> Option<usize> {
    const GATHER_LOW_BITS: u64 = 0x0102_0408_1020_4080;
    let each_byte = (u64::MAX / 0xff) >> (64 - 8 * letters.len());
    let mut word = [0; 8];
    word[8 - letters.len()..].copy_from_slice(letters);
    let changes = u64::from_be_bytes(word) ^ (each_byte * u64::from(zero));
    let bits = changes >> (zero ^ one).trailing_zeros() & each_byte;
    (changes == bits * u64::from(zero ^ one))
        .then_some((bits.wrapping_mul(GATHER_LOW_BITS) >> 56) as usize)
}

#[inline(always)]
fn seat(input: &str) -> Parsed<'_, usize> {
    if let Some(pass) = input.as_bytes().first_chunk::<LETTERS>()
        && let Some(row) = binary(&pass[..ROW_LETTERS], halves(0))
        && let Some(column) = binary(&pass[ROW_LETTERS..], halves(ROW_LETTERS))
    {
        return Ok((&input[LETTERS..], row * 8 + column));
    }
    let good =
        input.bytes().enumerate().take_while(|(place, byte)| halves(*place).contains(byte)).count();
    let what = if good < ROW_LETTERS { "`F` or `B`" } else { "`L` or `R`" };
    one_byte(what, |_| None).parse(&input[good..])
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

day!(2020, 5, "Binary Boarding");
