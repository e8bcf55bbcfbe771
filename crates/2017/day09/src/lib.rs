//! # [Stream Processing](https://adventofcode.com/2017/day/9)
//!
//! A stream is nested groups in braces, and garbage in angle brackets, within which `!` cancels the
//! next character. Add up the depths of the groups, and count the garbage that is not cancelled.
//!
//! **The only thing to remember about the open groups is how many there are.** So the parser is a
//! loop with a counter, and no nesting is too deep for it.
//!
//! Techniques: parsing.
//!
//! Limits: none.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

/// What a stream is made of, with the nesting flattened.
#[derive(Default)]
pub struct Stream {
    group_depths: Vec<usize>,
    garbage_lengths: Vec<usize>,
}

/// One piece of garbage, as the number of characters that count.
fn garbage(input: &str) -> Parsed<'_, usize> {
    let (inside, _) = context("`{` or `<`", literal("<")).parse(input)?;
    let (mut characters, mut length) = (inside.chars(), 0);
    loop {
        match characters.next() {
            Some('>') => return Ok((characters.as_str(), length)),
            Some('!') if characters.next().is_some_and(|cancelled| cancelled != '\n') => {}
            None | Some('!' | '\n') => return Err(reject(input, "the garbage is never closed")),
            Some(_) => length += 1,
        }
    }
}

fn stream(mut input: &str) -> Parsed<'_, Stream> {
    let (mut stream, mut depth) = (Stream::default(), 0);
    loop {
        if let Some(inside) = input.strip_prefix('{') {
            (input, depth) = (inside, depth + 1);
            stream.group_depths.push(depth);
            if !inside.starts_with('}') {
                continue;
            }
        } else {
            let (rest, length) = garbage(input)?;
            input = rest;
            stream.garbage_lengths.push(length);
        }
        while let (1.., Some(rest)) = (depth, input.strip_prefix('}')) {
            (input, depth) = (rest, depth - 1);
        }
        if depth == 0 {
            return Ok((input, stream));
        }
        (input, _) = context("`,` or `}`", literal(",")).parse(input)?;
    }
}

/// Reads one group, or one piece of garbage.
#[aoc_generator(day9)]
pub fn parse(input: &str) -> Result<Stream> {
    parse_all(stream, input)
}

/// The total score of the groups.
#[aoc(day9, part1)]
pub fn part1(stream: &Stream) -> u64 {
    stream.group_depths.iter().map(|&depth| depth as u64).sum()
}

/// The characters of garbage that are not cancelled.
#[aoc(day9, part2)]
pub fn part2(stream: &Stream) -> usize {
    stream.garbage_lengths.iter().sum()
}

day!(
    2017, 9, "Stream Processing",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
