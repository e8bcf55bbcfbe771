//! # [Doesn't He Have Intern-Elves For This?](https://adventofcode.com/2015/day/5)
//!
//! Count the strings that are nice, by two sets of rules about their vowels, doubles and pairs.
//!
//! **Nearly every rule looks at two or three letters in a row.** For a repeated pair, a bit set
//! holds the pairs that ended before the current one began.
//!
//! Techniques: strings, sliding window, bit sets.
//!
//! Limits: strings have only lower-case letters.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

/// A string of lower-case letters.
pub struct Text(Vec<u8>);

impl Text {
    fn has_three_vowels(&self) -> bool {
        self.0.iter().filter(|letter| matches!(letter, b'a' | b'e' | b'i' | b'o' | b'u')).count()
            >= 3
    }

    fn has_double(&self) -> bool {
        self.0.array_windows().any(|[first, second]| first == second)
    }

    fn has_naughty_pair(&self) -> bool {
        self.0.array_windows().any(|pair| matches!(pair, b"ab" | b"cd" | b"pq" | b"xy"))
    }

    fn has_sandwich(&self) -> bool {
        self.0.array_windows().any(|[first, _, third]| first == third)
    }

    fn has_repeated_pair(&self) -> bool {
        // For each letter, a bit for each that has followed it. The window's first pair is noted,
        // and its second is looked up, so the two can never overlap.
        let mut followers = [0_u32; 26];
        self.0.array_windows().any(|letters: &[u8; 4]| {
            let [a, b, c, d] = letters.map(|letter| usize::from(letter - b'a'));
            followers[a] |= 1 << b;
            followers[c] >> d & 1 == 1
        })
    }
}

/// Reads one string a line.
#[aoc_generator(day5)]
pub fn parse(input: &str) -> Result<Vec<Text>> {
    let letters = run_of("a lower-case letter", |byte| byte.is_ascii_lowercase());
    parse_all(lines(letters.map(|letters| Text(letters.into()))), input)
}

/// The nice strings by the old rules.
#[aoc(day5, part1)]
pub fn part1(texts: &[Text]) -> usize {
    let is_nice =
        |text: &&Text| text.has_three_vowels() && text.has_double() && !text.has_naughty_pair();
    texts.iter().filter(is_nice).count()
}

/// The nice strings by the new rules.
#[aoc(day5, part2)]
pub fn part2(texts: &[Text]) -> usize {
    texts.iter().filter(|text| text.has_sandwich() && text.has_repeated_pair()).count()
}

day!(
    2015, 5, "Doesn't He Have Intern-Elves For This?",
    lesson: include_str!("../README.md"),
    small: sample::small,
);
