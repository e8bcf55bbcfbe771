//! # [Trebuchet?!](https://adventofcode.com/2023/day/1)
//!
//! Each line hides a number, made of its first digit and its last. In part 2 digits may be spelt
//! out.
//!
//! **Search from each end of the line, so that words which share a letter need no special care.**
//!
//! Techniques: strings.
//!
//! Limits: lines have lower-case letters and digits. A part refuses a line in which it finds no
//! digit.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const WORDS: [&str; 9] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/// The lines of the calibration document.
pub struct Document(Vec<String>);

impl Document {
    fn total(&self, digit_at: impl Fn(&[u8]) -> Option<usize>) -> Result<usize> {
        let value = |(index, line): (usize, &String)| {
            let digits = || (0..line.len()).filter_map(|start| digit_at(&line.as_bytes()[start..]));
            match (digits().next(), digits().next_back()) {
                (Some(first), Some(last)) => Ok(10 * first + last),
                _ => Err(Error::new("this line has no digit").at(index + 1, 1)),
            }
        };
        self.0.iter().enumerate().map(value).sum()
    }
}

fn figure(text: &[u8]) -> Option<usize> {
    text[0].is_ascii_digit().then(|| usize::from(text[0] - b'0'))
}

fn spelt(text: &[u8]) -> Option<usize> {
    WORDS.iter().position(|word| text.starts_with(word.as_bytes())).map(|index| index + 1)
}

/// Reads lines of letters and digits.
#[aoc_generator(day1)]
pub fn parse(input: &str) -> Result<Document> {
    let is_allowed = |byte: u8| byte.is_ascii_lowercase() | byte.is_ascii_digit();
    let line = run_of("a lower-case letter or a digit", is_allowed).map(String::from);
    parse_all(lines(line), input).map(Document)
}

/// The sum of the lines' numbers.
#[aoc(day1, part1)]
pub fn part1(document: &Document) -> Result<usize> {
    document.total(figure)
}

/// The sum when words count as digits too.
#[aoc(day1, part2)]
pub fn part2(document: &Document) -> Result<usize> {
    document.total(|text| figure(text).or_else(|| spelt(text)))
}

day!(2023, 1, "Trebuchet?!", lesson: include_str!("../README.md"), small: sample::small);
