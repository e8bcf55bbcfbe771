//! # [Inverse Captcha](https://adventofcode.com/2017/day/1)
//!
//! Digits stand in a ring. Add up those that match the next one, and then those that match the one
//! opposite.
//!
//! **Lay the ring beside a turned copy of itself, and compare them place by place.** The parts
//! differ only in how far the copy is turned.
//!
//! Techniques: strings, modular arithmetic.
//!
//! Limits: part 2 needs an even number of digits.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

/// The digits, of which the last is followed by the first.
pub struct Captcha(Vec<u8>);

impl Captcha {
    fn sum_of_matches(&self, ahead: usize) -> u64 {
        let mut turned = self.0.clone();
        turned.rotate_left(ahead);
        let matches = self.0.iter().zip(&turned).filter(|(digit, other)| digit == other);
        matches.map(|(&digit, _)| u64::from(digit)).sum()
    }
}

/// Reads a line of digits.
#[aoc_generator(day1)]
pub fn parse(input: &str) -> Result<Captcha> {
    let digits = parse_all(run_of("a digit", |byte| byte.is_ascii_digit()), input)?;
    Ok(Captcha(digits.bytes().map(|digit| digit - b'0').collect()))
}

/// The sum of the digits that match the next one.
#[aoc(day1, part1)]
pub fn part1(captcha: &Captcha) -> u64 {
    captcha.sum_of_matches(1)
}

/// The sum of the digits that match the one halfway round.
#[aoc(day1, part2)]
pub fn part2(captcha: &Captcha) -> Result<u64> {
    let digits = captcha.0.len();
    ensure!(digits.is_multiple_of(2), "the number of digits is {digits}, so none is halfway round");
    Ok(captcha.sum_of_matches(digits / 2))
}

day!(
    2017, 1, "Inverse Captcha",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
