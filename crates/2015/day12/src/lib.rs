//! # [JSAbacusFramework.io](https://adventofcode.com/2015/day/12)
//!
//! Add up the numbers in a JSON document. Then leave out each object that has the value `"red"`,
//! with all that is in it.
//!
//! **The document is a tree, and a value is worth the sum of its members.**
//!
//! Techniques: parsing, recursion.
//!
//! Limits: numbers are whole and fit 64 bits. Nesting is at most 200 deep.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::bytes::complete::take_till1;
use nom::combinator::{cut, recognize};
use nom::multi::many0_count;
use nom::sequence::{delimited, preceded, terminated};

const DEEPEST: usize = 200;

enum Value {
    Number(i64),
    Red,
    Array(Vec<Value>),
    /// Its values. The keys play no part.
    Object(Vec<Value>),
    Other,
}

impl Value {
    fn sum(&self, counts_red: bool) -> i128 {
        match self {
            Self::Number(number) => (*number).into(),
            Self::Object(values)
                if !counts_red && values.iter().any(|value| matches!(value, Self::Red)) =>
            {
                0
            }
            Self::Object(values) | Self::Array(values) => {
                values.iter().map(|value| value.sum(counts_red)).sum()
            }
            Self::Red | Self::Other => 0,
        }
    }
}

/// What the accounts need of a document.
pub struct Document(Value);

fn spaced<'a, T>(mut parser: impl TextParser<'a, T>) -> impl TextParser<'a, T> {
    move |input: &'a str| {
        let (rest, parsed) = parser.parse(input.trim_ascii_start())?;
        Ok((rest.trim_ascii_start(), parsed))
    }
}

fn string(input: &str) -> Parsed<'_, &str> {
    let plain = take_till1(|character| matches!(character, '"' | '\\' | '\n'));
    let escaped = one_byte("an escape", |byte| b"\"\\/bfnrtu".contains(&byte).then_some(()));
    let piece = alt((plain, recognize((literal("\\"), cut(escaped)))));
    delimited(literal("\""), recognize(many0_count(piece)), literal("\"")).parse(input)
}

fn colour(text: &str) -> Value {
    let unescaped = || text.replace("\\u0072", "r").replace("\\u0065", "e").replace("\\u0064", "d");
    if text == "red" || text.contains('\\') && unescaped() == "red" {
        Value::Red
    } else {
        Value::Other
    }
}

fn list<'a>(
    [open, close]: [&'static str; 2],
    member: impl TextParser<'a, Value>,
) -> impl TextParser<'a, Vec<Value>> {
    let members = terminated(separated(",", member), literal(close));
    preceded(literal(open), alt((spaced(literal(close)).map(|_| Vec::new()), cut(members))))
}

fn value(input: &str, depth: usize) -> Parsed<'_, Value> {
    let member = || spaced(|input| value(input, depth + 1));
    let key = (spaced(string), literal(":"));
    match input.bytes().next() {
        _ if depth > DEEPEST => {
            Err(reject(input, format!("the nesting is over the limit of {DEEPEST}")))
        }
        Some(b'"') => string.map(colour).parse(input),
        Some(b'[') => list(["[", "]"], member()).map(Value::Array).parse(input),
        Some(b'{') => list(["{", "}"], preceded(key, member())).map(Value::Object).parse(input),
        Some(b'-' | b'0'..=b'9') => number.map(Value::Number).parse(input),
        _ => context("a value", alt(["true", "false", "null"].map(literal)))
            .map(|_| Value::Other)
            .parse(input),
    }
}

/// Reads the document.
#[aoc_generator(day12)]
pub fn parse(input: &str) -> Result<Document> {
    parse_all(spaced(|input| value(input, 0)).map(Document), input)
}

/// The sum of all the numbers.
#[aoc(day12, part1)]
pub fn part1(document: &Document) -> i128 {
    document.0.sum(true)
}

/// The sum of those that are in no red object.
#[aoc(day12, part2)]
pub fn part2(document: &Document) -> i128 {
    document.0.sum(false)
}

day!(2015, 12, "JSAbacusFramework.io");
