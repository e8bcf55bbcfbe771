//! # [Explosives in Cyberspace](https://adventofcode.com/2016/day/9)
//!
//! In a compressed file, a marker like `(4x9)` repeats the next four characters nine times. How
//! long is the whole file? And how long if markers within repeated text are expanded too?
//!
//! **A character counts as many times as the product of the markers that cover it, so nothing need
//! be expanded.** A stack holds the markers that are still in force.
//!
//! Techniques: stacks, recursion, parsing.
//!
//! Limits: the length fits 128 bits. A marker's reach ends within the file, and in part 2 within
//! that of any marker that covers it.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

/// The compressed text.
pub struct File {
    without_spaces: String,
    /// For the positions in errors.
    as_written: String,
}

/// The text up to `end`, and how many times it comes out.
#[derive(Clone, Copy)]
struct Section {
    end: usize,
    copies: u128,
}

fn marker(input: &str) -> Parsed<'_, (usize, u64)> {
    (literal("("), number, literal("x"), number, literal(")"))
        .map(|(_, reach, _, repeats, _)| (reach, repeats))
        .parse(input)
}

impl File {
    fn fault(&self, place: usize, message: &str) -> Error {
        let written = &self.as_written;
        let character = written.matches(|character: char| character.is_ascii_graphic()).nth(place);
        Error::new(message).at_fragment(written, character.unwrap_or_default())
    }

    fn expanded_length(&self, markers_nest: bool) -> Result<u128> {
        let text = &self.without_spaces;
        let mut sections = vec![Section { end: text.len(), copies: 1 }];
        let (mut place, mut length) = (0, 0_u128);
        while let Some(&Section { end, copies }) = sections.last() {
            let has_markers = markers_nest || sections.len() == 1;
            let plain = text[place..end].bytes().position(|byte| has_markers && byte == b'(');
            let plain = plain.unwrap_or(end - place);
            length = length.saturating_add(copies.saturating_mul(plain as u128));
            place += plain;
            if place == end {
                sections.pop();
                continue;
            }
            let Ok((rest, (reach, repeats))) = marker(&text[place..end]) else {
                return Err(self.fault(place, "expected a whole marker, such as `(4x9)`"));
            };
            if reach > rest.len() {
                return Err(self.fault(place, "the marker reaches past the text that it is in"));
            }
            place = end - rest.len();
            let copies = copies.saturating_mul(repeats.into());
            sections.push(Section { end: place + reach, copies });
        }
        ensure!(length < u128::MAX, "the length does not fit 128 bits");
        Ok(length)
    }
}

/// Reads the file. White space does not count, wherever it is.
#[aoc_generator(day9)]
pub fn parse(input: &str) -> Result<File> {
    let is_text = |byte: u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let text = parse_all(run_of("printable ASCII", is_text), input)?;
    Ok(File { without_spaces: text.split_ascii_whitespace().collect(), as_written: text.into() })
}

/// The length when only the outermost markers are expanded.
#[aoc(day9, part1)]
pub fn part1(file: &File) -> Result<u128> {
    file.expanded_length(false)
}

/// The length when all are.
#[aoc(day9, part2)]
pub fn part2(file: &File) -> Result<u128> {
    file.expanded_length(true)
}

day!(
    2016, 9, "Explosives in Cyberspace",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
