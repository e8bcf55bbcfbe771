//! # [Security Through Obscurity](https://adventofcode.com/2016/day/4)
//!
//! A room is real if its checksum lists the five commonest letters of its name. Add up the sectors
//! of the real rooms. Then turn each name's letters by its sector, and find the North Pole's room.
//!
//! **A checksum is right when its letters are in falling rank and no other letter ranks as high as
//! its last.** A letter ranks by its count, which may be zero, and then by the alphabet.
//!
//! Techniques: counting by kind, strings.
//!
//! Limits: a sector fits 32 bits. In part 2 exactly one real name has `northpole` in it.

mod sample;
#[cfg(test)]
mod tests;

use std::array;

use advent_puzzle::prelude::*;
use nom::sequence::delimited;

const LETTERS: usize = 26;
const CHECKSUM: usize = 5;
const WANTED: &str = "northpole";

/// One line of the list.
pub struct Room {
    name: String,
    sector: u32,
    is_real: bool,
}

fn is_checksum(checksum: [u8; CHECKSUM], name: &str) -> bool {
    let mut ranks: [usize; LETTERS] = array::from_fn(|letter| LETTERS - 1 - letter);
    for letter in name.bytes().filter(u8::is_ascii_lowercase) {
        ranks[usize::from(letter - b'a')] += LETTERS;
    }
    let listed = checksum.map(|letter| ranks[usize::from(letter - b'a')]);
    listed.is_sorted_by(|one, next| one > next)
        && ranks.iter().filter(|&&rank| rank >= listed[CHECKSUM - 1]).count() == CHECKSUM
}

/// The text that becomes `plain` when its letters are turned `sector` times.
fn encrypted(plain: &str, sector: usize) -> String {
    let back = (LETTERS - sector % LETTERS) as u8;
    plain.bytes().map(|letter| char::from(b'a' + (letter - b'a' + back) % LETTERS as u8)).collect()
}

fn room(input: &str) -> Parsed<'_, Room> {
    let name = run_of("a name", |byte| byte.is_ascii_lowercase() | (byte == b'-'));
    let letters = run_of("a letter", |byte| byte.is_ascii_lowercase());
    let checksum = context("five letters", letters.map_opt(|text| text.as_bytes().try_into().ok()));
    (name, number, delimited(literal("["), checksum, literal("]")))
        .map(|(name, sector, checksum)| Room {
            name: name.into(),
            sector,
            is_real: is_checksum(checksum, name),
        })
        .parse(input)
}

/// Reads one room a line.
#[aoc_generator(day4)]
pub fn parse(input: &str) -> Result<Vec<Room>> {
    parse_all(lines(room), input)
}

/// The sum of the real rooms' sectors.
#[aoc(day4, part1)]
pub fn part1(rooms: &[Room]) -> u64 {
    rooms.iter().filter(|room| room.is_real).map(|room| u64::from(room.sector)).sum()
}

/// The sector of the North Pole's room.
#[aoc(day4, part2)]
pub fn part2(rooms: &[Room]) -> Result<u32> {
    let disguises: [_; LETTERS] = array::from_fn(|sector| encrypted(WANTED, sector));
    let is_wanted = |room: &&Room| {
        room.is_real && room.name.contains(&disguises[room.sector as usize % LETTERS])
    };
    let mut sectors = rooms.iter().filter(is_wanted).map(|room| room.sector);
    match (sectors.next(), sectors.next()) {
        (Some(only), None) => Ok(only),
        (Some(one), Some(other)) => bail!("sectors {one} and {other} both have a `{WANTED}` room"),
        (None, _) => bail!("no real room has `{WANTED}` in its name"),
    }
}

day!(2016, 4, "Security Through Obscurity");
