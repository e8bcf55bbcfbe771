//! # [Lobby](https://adventofcode.com/2025/day/3)
//!
//! From each row of digits pick 2, or in part 2 pick 12, that make the largest number in the order
//! in which they stand.
//!
//! **An earlier digit outweighs all later ones, so take the first highest digit that leaves enough
//! behind it.**
//!
//! Techniques: greedy choice.
//!
//! Limits: rows of any length, with as many digits as the part picks.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

/// One row's digits, as text.
pub struct Bank(Vec<u8>);

impl Bank {
    fn joltage(&self, picks: usize) -> Option<u64> {
        let (mut start, mut joltage) = (0, 0);
        for last in self.0.len().checked_sub(picks)?..self.0.len() {
            let choices = &self.0[start..=last];
            let highest = choices.iter().copied().max()?;
            start += choices.iter().position(|&digit| digit == highest)? + 1;
            joltage = 10 * joltage + u64::from(highest - b'0');
        }
        Some(joltage)
    }
}

/// Reads one row of digits a line.
#[aoc_generator(day3)]
pub fn parse(input: &str) -> Result<Vec<Bank>> {
    let digits = run_of("a digit", |byte| byte.is_ascii_digit());
    parse_all(lines(digits.map(|digits| Bank(digits.into()))), input)
}

/// The sum of the largest numbers of 2 digits.
#[aoc(day3, part1)]
pub fn part1(banks: &[Bank]) -> Result<u128> {
    total(banks, 2)
}

/// The sum of the largest numbers of 12 digits.
#[aoc(day3, part2)]
pub fn part2(banks: &[Bank]) -> Result<u128> {
    total(banks, 12)
}

fn total(banks: &[Bank], picks: usize) -> Result<u128> {
    let joltage = |(bank, line): (&Bank, usize)| {
        let too_short = || Error::new(format!("this row has under {picks} digits")).at(line, 1);
        bank.joltage(picks).map(u128::from).ok_or_else(too_short)
    };
    banks.iter().zip(1..).map(joltage).sum()
}

day!(
    2025, 3, "Lobby",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
