//! # [Password Philosophy](https://adventofcode.com/2020/day/2)
//!
//! Each line has two numbers, a letter and a password. The sled shop reads the numbers as limits on
//! how often the letter occurs, and the toboggan shop as two places of which exactly one holds it.
//!
//! **Each shop's policy is a test on one entry, and each part counts the entries that pass.**
//!
//! Techniques: parsing, strings.
//!
//! Limits: the first number is at least 1 and at most the second. A place past the password's end
//! holds no letter.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

/// A password with its policy.
pub struct Entry {
    low: usize,
    high: usize,
    letter: u8,
    password: String,
}

impl Entry {
    fn has_right_count(&self) -> bool {
        let count = self.password.bytes().filter(|&byte| byte == self.letter).count();
        (self.low..=self.high).contains(&count)
    }

    /// Places count from 1, and one past the end holds no letter.
    fn has_right_place(&self) -> bool {
        let holds = |place: usize| self.password.as_bytes().get(place - 1) == Some(&self.letter);
        holds(self.low) != holds(self.high)
    }
}

fn entry(input: &str) -> Parsed<'_, Entry> {
    let (rest, (low, _)) = (number_in(1..=usize::MAX), literal("-")).parse(input)?;
    let letter = one_byte("a lower-case letter", |byte| byte.is_ascii_lowercase().then_some(byte));
    let password = run_of("a password", |byte| byte.is_ascii_lowercase()).map(String::from);
    (number_in(low..=usize::MAX), literal(" "), letter, literal(": "), password)
        .map(|(high, _, letter, _, password)| Entry { low, high, letter, password })
        .parse(rest)
}

/// Reads lines such as `2-5 k: kayak`.
#[aoc_generator(day2)]
pub fn parse(input: &str) -> Result<Vec<Entry>> {
    parse_all(lines(entry), input)
}

/// How many passwords have their letter an allowed number of times.
#[aoc(day2, part1)]
pub fn part1(passwords: &[Entry]) -> usize {
    passwords.iter().filter(|entry| entry.has_right_count()).count()
}

/// How many passwords have their letter in exactly one of the two places.
#[aoc(day2, part2)]
pub fn part2(passwords: &[Entry]) -> usize {
    passwords.iter().filter(|entry| entry.has_right_place()).count()
}

day!(
    2020, 2, "Password Philosophy",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
