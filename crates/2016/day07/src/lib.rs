//! # [Internet Protocol Version 7](https://adventofcode.com/2016/day/7)
//!
//! An address has letters outside and inside square brackets. Count those with a pattern like
//! `noon` outside and none inside. Then count those with one like `pop` outside and `opo` inside.
//!
//! **One pass finds the patterns, and the last bracket before each says which side it is on.** The
//! short ones go into a bit set for each side, turned round on the inside, and the two sets must
//! meet.
//!
//! Techniques: strings, sliding window, bit sets.
//!
//! Limits: brackets do not nest.

mod sample;
#[cfg(test)]
mod tests;
mod words;

use advent_puzzle::prelude::*;
use nom::combinator::{cut, recognize};
use nom::multi::many0_count;

/// Letters and well-paired brackets.
pub struct Address(Vec<u8>);

/// Where to look for a pattern.
#[derive(Clone, Copy)]
enum Scan {
    EveryPlace,
    Mirrors,
}

impl Address {
    /// Shows `visit` each `N` characters that are a pattern, and whether they are inside brackets.
    fn find<const N: usize>(
        &self,
        scan: Scan,
        is_pattern: impl Fn([u8; N]) -> bool,
        mut visit: impl FnMut([u8; N], bool),
    ) {
        let (mut last_find, mut is_inside) = (0, false);
        let try_place = |place: usize| {
            if let Some(&window) = self.0[place..].first_chunk()
                && is_pattern(window)
            {
                let bracket = self.0[last_find..place].iter().rfind(|&&byte| is_bracket(byte));
                (last_find, is_inside) = (place, bracket.map_or(is_inside, |&byte| byte == b'['));
                visit(window, is_inside);
            }
        };
        match scan {
            Scan::EveryPlace => (0..self.0.len()).for_each(try_place),
            Scan::Mirrors => words::for_each_mirror::<N>(&self.0, try_place),
        }
    }

    fn supports_tls(&self, scan: Scan) -> bool {
        let (mut outside, mut inside) = (false, false);
        // Brackets that pair up cannot be part of this pattern.
        let is_pattern = |[a, b, c, d]: [u8; 4]| a == d && b == c && a != b;
        self.find(scan, is_pattern, |_, is_inside| {
            (outside, inside) = (outside || !is_inside, inside || is_inside);
        });
        outside && !inside
    }

    fn supports_ssl(&self, scan: Scan) -> bool {
        let (mut outside, mut inside, mut have_met) = ([0_u32; 26], [0_u32; 26], false);
        let is_pattern = |[a, b, c]: [u8; 3]| a == c && a != b && !is_bracket(a) && !is_bracket(b);
        self.find(scan, is_pattern, |[a, b, _], is_inside| {
            let (set, x, y) = if is_inside { (&mut inside, b, a) } else { (&mut outside, a, b) };
            let first = usize::from(x - b'a');
            set[first] |= 1 << (y - b'a');
            have_met |= outside[first] & inside[first] != 0;
        });
        have_met
    }
}

fn is_bracket(character: u8) -> bool {
    character < b'a'
}

fn address<'a>(input: &'a str) -> Parsed<'a, Address> {
    let letters = |text: &'a str| Ok((&text[words::leading_letters(text.as_bytes())..], ()));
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
#[aoc(day7, part1)]
pub fn part1(addresses: &[Address]) -> usize {
    addresses.iter().filter(|address| address.supports_tls(Scan::Mirrors)).count()
}

/// The addresses with a short pattern outside and its opposite inside.
#[aoc(day7, part2)]
pub fn part2(addresses: &[Address]) -> usize {
    addresses.iter().filter(|address| address.supports_ssl(Scan::Mirrors)).count()
}

/// Part 1, a character at a time.
#[aoc(day7, part1, plain)]
pub fn part1_plain(addresses: &[Address]) -> usize {
    addresses.iter().filter(|address| address.supports_tls(Scan::EveryPlace)).count()
}

/// Part 2, a character at a time.
#[aoc(day7, part2, plain)]
pub fn part2_plain(addresses: &[Address]) -> usize {
    addresses.iter().filter(|address| address.supports_ssl(Scan::EveryPlace)).count()
}

day!(2016, 7, "Internet Protocol Version 7");
