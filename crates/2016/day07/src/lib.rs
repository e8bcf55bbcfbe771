//! # [Internet Protocol Version 7](https://adventofcode.com/2016/day/7)
//!
//! An address has letters outside and inside square brackets. Count those with a pattern like
//! `noon` outside and none inside. Then count those with one like `pop` outside and `opo` inside.
//!
//! **Split at its brackets, an address is runs of letters that are outside and inside by turns.** A
//! window slides along each run.
//!
//! Techniques: strings, sliding window, bit sets.
//!
//! Limits: brackets do not nest.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use advent_puzzle::prelude::*;
use nom::combinator::{cut, recognize};
use nom::multi::many0_count;

/// Which side of the brackets a run of letters is on. The first run is outside.
#[derive(Clone, Copy)]
enum Side {
    Outside,
    Inside,
}

/// Letters and well-paired brackets.
pub struct Address(Vec<u8>);

impl Address {
    /// Each `N` letters in a row on one side of the brackets.
    fn windows<const N: usize>(&self, side: Side) -> impl Iterator<Item = [u8; N]> {
        let runs = self.0.split(|&character| is_bracket(character));
        runs.skip(side as usize).step_by(2).flat_map(|run| run.array_windows().copied())
    }

    fn supports_tls(&self) -> bool {
        self.windows(Side::Outside).any(is_long_pattern)
            && !self.windows(Side::Inside).any(is_long_pattern)
    }

    fn supports_ssl(&self) -> bool {
        let inside: HashSet<_> =
            self.windows(Side::Inside).filter(|&it| is_short_pattern(it)).collect();
        self.windows(Side::Outside).any(|[a, b, c]| a == c && inside.contains(&[b, a, b]))
    }
}

/// Like `noon`.
fn is_long_pattern([a, b, c, d]: [u8; 4]) -> bool {
    a == d && b == c && a != b
}

/// Like `pop`.
fn is_short_pattern([a, b, c]: [u8; 3]) -> bool {
    a == c && a != b
}

/// An address has only brackets and lower-case letters, which come after them in ASCII.
fn is_bracket(character: u8) -> bool {
    character < b'a'
}

fn address<'a>(input: &'a str) -> Parsed<'a, Address> {
    let letters = |text: &'a str| Ok((&text[fast::words::leading_letters(text.as_bytes())..], ()));
    let bracketed = (literal("["), letters, cut(literal("]")), letters);
    let text = recognize((letters, many0_count(bracketed)));
    context(
        "an address",
        text.map_opt(|text: &str| (!text.is_empty()).then(|| Address(text.into()))),
    )
    .parse(input)
}

/// Reads one address a line.
#[aoc_generator(day7)]
pub fn parse(input: &str) -> Result<Vec<Address>> {
    parse_all(lines(address), input)
}

/// The addresses with the long pattern outside only.
#[aoc(day7, part1, plain)]
pub fn part1_plain(addresses: &[Address]) -> usize {
    addresses.iter().filter(|address| address.supports_tls()).count()
}

/// The addresses with a short pattern outside and its opposite inside.
#[aoc(day7, part2, plain)]
pub fn part2_plain(addresses: &[Address]) -> usize {
    addresses.iter().filter(|address| address.supports_ssl()).count()
}

/// Part 1, tuned.
#[aoc(day7, part1)]
pub fn part1(addresses: &[Address]) -> usize {
    addresses.iter().filter(|address| fast::supports_tls(address)).count()
}

/// Part 2, tuned.
#[aoc(day7, part2)]
pub fn part2(addresses: &[Address]) -> usize {
    addresses.iter().filter(|address| fast::supports_ssl(address)).count()
}

day!(
    2016, 7, "Internet Protocol Version 7",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
