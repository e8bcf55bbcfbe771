//! # [Aunt Sue](https://adventofcode.com/2015/day/16)
//!
//! A machine has read ten quantities off a present. Which aunt, of whom you remember only a few,
//! fits them? And which fits if four of the readings are only bounds?
//!
//! **An aunt fits when everything remembered about her compares with its reading as it should.**
//!
//! Techniques: parsing, brute force.
//!
//! Limits: exactly one aunt must fit in each part.

mod sample;
#[cfg(test)]
mod tests;

use std::cmp::Ordering::{self, Equal, Greater, Less};

use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::sequence::{delimited, separated_pair};

/// A compound, its reading, and how the true amount compares with that in part 2.
type Reading = (&'static str, u32, Ordering);

static TAPE: [Reading; 10] = [
    ("children", 3, Equal),
    ("cats", 7, Greater),
    ("samoyeds", 2, Equal),
    ("pomeranians", 3, Less),
    ("akitas", 0, Equal),
    ("vizslas", 0, Equal),
    ("goldfish", 5, Less),
    ("trees", 3, Greater),
    ("cars", 2, Equal),
    ("perfumes", 1, Equal),
];

/// An aunt, and the amounts that you remember.
pub struct Aunt {
    number: u32,
    amounts: Vec<(&'static Reading, u32)>,
}

fn sender(aunts: &[Aunt], fits: impl Fn(&Reading, u32) -> bool) -> Result<u32> {
    let is_sender =
        |aunt: &&Aunt| aunt.amounts.iter().all(|&(reading, amount)| fits(reading, amount));
    match aunts.iter().filter(is_sender).map(|aunt| aunt.number).take(2).collect_vec()[..] {
        [] => bail!("no aunt fits the readings"),
        [only] => Ok(only),
        [one, other, ..] => bail!("aunts {one} and {other} both fit the readings"),
    }
}

fn compound(input: &str) -> Parsed<'_, &'static Reading> {
    let known = word.map_opt(|name| TAPE.iter().find(|reading| reading.0 == name));
    context("a compound that the machine detects", known).parse(input)
}

/// Reads one aunt a line.
#[aoc_generator(day16)]
pub fn parse(input: &str) -> Result<Vec<Aunt>> {
    let name = delimited(literal("Sue "), number, literal(": "));
    let amounts = separated(", ", separated_pair(compound, literal(": "), number));
    parse_all(lines((name, amounts).map(|(number, amounts)| Aunt { number, amounts })), input)
}

/// The aunt who fits the readings exactly.
#[aoc(day16, part1)]
pub fn part1(aunts: &[Aunt]) -> Result<u32> {
    sender(aunts, |&(_, reading, _), amount| amount == reading)
}

/// The aunt who fits when some readings are bounds.
#[aoc(day16, part2)]
pub fn part2(aunts: &[Aunt]) -> Result<u32> {
    sender(aunts, |&(_, reading, ordering), amount| amount.cmp(&reading) == ordering)
}

day!(
    2015, 16, "Aunt Sue",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
