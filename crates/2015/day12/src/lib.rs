//! # [JSAbacusFramework.io](https://adventofcode.com/2015/day/12)
//!
//! Add up the numbers in a JSON document. Then leave out each object that has the value `"red"`,
//! with all that is in it.
//!
//! **An object's numbers are the last ones read when it closes, so a red one sets those aside.** No
//! tree has to be built.
//!
//! Techniques: parsing, recursion.
//!
//! Limits: numbers are whole and fit 64 bits. Nesting is at most 200 deep.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use nom::branch::alt;

const DEEPEST: usize = 200;

/// The numbers of a document.
#[derive(Default)]
pub struct Document {
    in_red: Vec<i64>,
    others: Vec<i64>,
}

fn sum(numbers: &[i64]) -> i128 {
    numbers.iter().copied().map(i128::from).sum()
}

/// What is between the quotes, with its escapes as they are written.
fn string(input: &str) -> Parsed<'_, &str> {
    let (text, _) = literal("\"").parse(input)?;
    let mut rest = text;
    loop {
        let special = rest.bytes().position(|byte| matches!(byte, b'"' | b'\\' | b'\n'));
        rest = &rest[special.unwrap_or(rest.len())..];
        let Some(escape) = rest.strip_prefix('\\') else {
            return literal("\"").map(|_| &text[..text.len() - rest.len()]).parse(rest);
        };
        let is_escape = |byte| b"\"\\/bfnrtu".contains(&byte).then_some(());
        (rest, ()) = one_byte("an escape", is_escape).parse(escape)?;
    }
}

fn is_red(text: &str) -> bool {
    let unescaped = || text.replace("\\u0072", "r").replace("\\u0065", "e").replace("\\u0064", "d");
    text == "red" || text.len() >= r"r\u0065d".len() && unescaped() == "red"
}

impl Document {
    /// Takes in one value and the spaces round it, and says whether it is the string `red`.
    fn value<'a>(&mut self, input: &'a str, depth: usize) -> Parsed<'a, bool> {
        let input = input.trim_ascii_start();
        let (rest, is_red) = match input.bytes().next() {
            _ if depth > DEEPEST => {
                return Err(reject(input, format!("the nesting is over the limit of {DEEPEST}")));
            }
            Some(b'"') => string.map(is_red).parse(input)?,
            Some(b'[') => (self.members(&input[1..], "]", depth)?.0, false),
            Some(b'{') => (self.members(&input[1..], "}", depth)?.0, false),
            Some(b'-' | b'0'..=b'9') => {
                (number.map(|number| self.others.push(number)).parse(input)?.0, false)
            }
            _ => {
                let constant = alt(["true", "false", "null"].map(literal));
                (context("a value", constant).parse(input)?.0, false)
            }
        };
        Ok((rest.trim_ascii_start(), is_red))
    }

    /// Takes in the rest of an array or an object.
    fn members<'a>(&mut self, input: &'a str, close: &'static str, depth: usize) -> Parsed<'a, ()> {
        if let Some(rest) = input.trim_ascii_start().strip_prefix(close) {
            return Ok((rest, ()));
        }
        let (is_object, earlier_numbers) = (close == "}", self.others.len());
        let member = |mut input: &'a str| {
            if is_object {
                let (rest, _key) = string(input.trim_ascii_start())?;
                (input, _) = literal(":").parse(rest.trim_ascii_start())?;
            }
            self.value(input, depth + 1)
        };
        let (rest, (reds, _)) = (separated(",", member), literal(close)).parse(input)?;
        if is_object && reds.contains(&true) {
            self.in_red.extend(self.others.drain(earlier_numbers..));
        }
        Ok((rest, ()))
    }
}

/// Reads the document.
#[aoc_generator(day12)]
pub fn parse(input: &str) -> Result<Document> {
    let mut document = Document::default();
    parse_all(|input| document.value(input, 0), input)?;
    Ok(document)
}

/// The sum of all the numbers.
#[aoc(day12, part1)]
pub fn part1(document: &Document) -> i128 {
    sum(&document.in_red) + sum(&document.others)
}

/// The sum of those that are in no red object.
#[aoc(day12, part2)]
pub fn part2(document: &Document) -> i128 {
    sum(&document.others)
}

day!(
    2015, 12, "JSAbacusFramework.io",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
