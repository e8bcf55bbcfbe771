//! # [Matchsticks](https://adventofcode.com/2015/day/8)
//!
//! A list of quoted strings uses backslash escapes. How much longer is the code than what it stands
//! for? And how much longer would it get if it were quoted again?
//!
//! **Only quotes and escapes change a string's length, so it is enough to count the two kinds of
//! escape.**
//!
//! Techniques: parsing, strings.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::combinator::cut;
use nom::multi::fold_many0;
use nom::sequence::{delimited, preceded};

const QUOTES: usize = 2;

/// The escapes in one string.
#[derive(Default)]
pub struct Escapes {
    /// `\\` and `\"`.
    short: usize,
    /// `\x` and two digits.
    hexadecimal: usize,
}

fn string(input: &str) -> Parsed<'_, Escapes> {
    let digit = || one_byte("a hexadecimal digit", |byte| byte.is_ascii_hexdigit().then_some(()));
    let escape = alt((
        alt((literal("\\"), literal("\""))).map(|_| (1, 0)),
        (literal("x"), cut((digit(), digit()))).map(|_| (0, 1)),
    ));
    let piece = alt((
        run_of("a character", |byte| !matches!(byte, b'"' | b'\\' | b'\n')).map(|_| (0, 0)),
        preceded(literal("\\"), cut(context("`\\`, `\"` or `x`", escape))),
    ));
    let pieces = fold_many0(piece, Escapes::default, |so_far, (short, hexadecimal)| Escapes {
        short: so_far.short + short,
        hexadecimal: so_far.hexadecimal + hexadecimal,
    });
    delimited(literal("\""), pieces, literal("\"")).parse(input)
}

/// Reads one string a line.
#[aoc_generator(day8)]
pub fn parse(input: &str) -> Result<Vec<Escapes>> {
    parse_all(lines(string), input)
}

/// The characters that decoding saves.
#[aoc(day8, part1)]
pub fn part1(strings: &[Escapes]) -> usize {
    strings.iter().map(|escapes| QUOTES + escapes.short + 3 * escapes.hexadecimal).sum()
}

/// The characters that encoding adds: new quotes, and a backslash for each old quote or backslash.
#[aoc(day8, part2)]
pub fn part2(strings: &[Escapes]) -> usize {
    strings.iter().map(|escapes| 2 * QUOTES + 2 * escapes.short + escapes.hexadecimal).sum()
}

day!(2015, 8, "Matchsticks", lesson: include_str!("../README.md"), small: sample::small);
