//! # [Security Through Obscurity](https://adventofcode.com/2016/day/4)
//!
//! A room is real if its checksum lists the five commonest letters of its name. Add up the sectors
//! of the real rooms. Then turn each name's letters by its sector, and find the North Pole's room.
//!
//! **Work out the checksum that a name should have, by sorting its letters by count and then by the
//! alphabet.**
//!
//! Techniques: sorting, counting by kind, modular arithmetic.
//!
//! Limits: a sector fits 32 bits. A name with fewer than five different letters is never real. In
//! part 2 exactly one real name has `northpole` in it.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use advent_algo::Tally;
use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::sequence::delimited;

const LETTERS: u32 = 26;
const CHECKSUM: usize = 5;
const WANTED: &str = "northpole";

/// One line of the list.
pub struct Room<'a> {
    /// The encrypted words, each with the dash that follows it.
    name: &'a str,
    sector: u32,
    checksum: [u8; CHECKSUM],
}

impl Room<'_> {
    fn is_real(&self) -> bool {
        commonest_first(self.name).starts_with(&self.checksum)
    }

    fn decrypted(&self) -> String {
        shifted(self.name, self.sector)
    }
}

/// The different letters of `name`. Those that are equally common are in alphabetical order.
fn commonest_first(name: &str) -> Vec<u8> {
    let counts: Tally<u8> = name.bytes().filter(u8::is_ascii_lowercase).collect();
    let ranked = counts.iter().sorted_by_key(|&(&letter, count)| (Reverse(count), letter));
    ranked.map(|(&letter, _)| letter).collect()
}

/// Moves each letter on through the alphabet, from `z` back to `a`. Dashes stay as they are.
fn shifted(text: &str, places: u32) -> String {
    let shift = |byte: u8| match byte {
        b'a'..=b'z' => b'a' + ((u32::from(byte - b'a') + places % LETTERS) % LETTERS) as u8,
        dash => dash,
    };
    text.bytes().map(shift).map(char::from).collect()
}

fn only_sector<'a>(rooms: impl Iterator<Item = &'a Room<'a>>) -> Result<u32> {
    let mut sectors = rooms.map(|room| room.sector);
    match (sectors.next(), sectors.next()) {
        (Some(only), None) => Ok(only),
        (Some(one), Some(other)) => bail!("sectors {one} and {other} both have a `{WANTED}` room"),
        (None, _) => bail!("no real room has `{WANTED}` in its name"),
    }
}

fn room(input: &str) -> Parsed<'_, Room<'_>> {
    let name = run_of("a name", |byte| byte.is_ascii_lowercase() | (byte == b'-'));
    let letters = run_of("a letter", |byte| byte.is_ascii_lowercase());
    let checksum = context("five letters", letters.map_opt(|text| text.as_bytes().try_into().ok()));
    (name, number, delimited(literal("["), checksum, literal("]")))
        .map(|(name, sector, checksum)| Room { name, sector, checksum })
        .parse(input)
}

/// Reads one room a line.
#[aoc_generator(day4)]
pub fn parse(input: &str) -> Result<Vec<Room<'_>>> {
    parse_all(lines(room), input)
}

/// The sum of the real rooms' sectors.
#[aoc(day4, part1, plain)]
pub fn part1_plain(rooms: &[Room<'_>]) -> u64 {
    rooms.iter().filter(|room| room.is_real()).map(|room| u64::from(room.sector)).sum()
}

/// The sector of the North Pole's room.
#[aoc(day4, part2, plain)]
pub fn part2_plain(rooms: &[Room<'_>]) -> Result<u32> {
    only_sector(rooms.iter().filter(|room| room.is_real() && room.decrypted().contains(WANTED)))
}

/// Part 1, tuned.
#[aoc(day4, part1)]
pub fn part1(rooms: &[Room<'_>]) -> u64 {
    rooms.iter().filter(|room| fast::is_real(room)).map(|room| u64::from(room.sector)).sum()
}

/// Part 2, tuned.
#[aoc(day4, part2)]
pub fn part2(rooms: &[Room<'_>]) -> Result<u32> {
    only_sector(fast::wanted_rooms(rooms))
}

day!(
    2016, 4, "Security Through Obscurity",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
