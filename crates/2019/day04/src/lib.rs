//! # [Secure Container](https://adventofcode.com/2019/day/4)
//!
//! Count the six-digit passwords in a range whose digits never fall and include a repeat. In part
//! 2, some digit must come exactly twice.
//!
//! **Only 3,003 numbers have six digits that never fall, so they are built and not searched for.**
//!
//! Techniques: combinatorics, recursion, brute force, strings.
//!
//! Limits: the ends of the range fit 64 bits. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use advent_puzzle::prelude::*;

const DIGITS: usize = 6;

/// The range that the password is in.
pub struct Passwords(RangeInclusive<u64>);

impl Passwords {
    /// How many go on from the first `length` of `digits`, and have a run that `is_repeat`.
    fn count(&self, mut digits: [u8; DIGITS], length: usize, is_repeat: fn(usize) -> bool) -> u32 {
        if length == DIGITS {
            let value = digits.iter().fold(0, |value, &digit| 10 * value + u64::from(digit));
            let mut runs = digits.chunk_by(u8::eq);
            return (self.0.contains(&value) && runs.any(|run| is_repeat(run.len()))).into();
        }
        let least = digits[..length].last().copied().unwrap_or(1);
        let with_next = |digit| {
            digits[length] = digit;
            self.count(digits, length + 1, is_repeat)
        };
        (least..10).map(with_next).sum()
    }
}

/// Reads the two ends, with a dash between them.
#[aoc_generator(day4)]
pub fn parse(input: &str) -> Result<Passwords> {
    parse_all(number_range.map(Passwords), input)
}

/// How many passwords have a digit at least twice.
#[aoc(day4, part1)]
pub fn part1(passwords: &Passwords) -> u32 {
    passwords.count([0; DIGITS], 0, |run| run >= 2)
}

/// How many passwords have a digit exactly twice.
#[aoc(day4, part2)]
pub fn part2(passwords: &Passwords) -> u32 {
    passwords.count([0; DIGITS], 0, |run| run == 2)
}

day!(
    2019, 4, "Secure Container",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
