//! # [Full of Hot Air](https://adventofcode.com/2022/day/25)
//!
//! Add up numbers that are written in base 5 with digits from -2 to 2, and write the sum that way.
//!
//! **Add column by column, carrying whatever brings each digit back between -2 and 2.** Nothing is
//! converted, so the numbers may be any length, or negative.
//!
//! Techniques: modular arithmetic.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const DIGITS: [u8; 5] = *b"=-012";
const BASE: i64 = 5;
const LOWEST: i64 = -2;

/// A number's digits, with the units first.
pub struct Snafu(Vec<i8>);

fn snafu(input: &str) -> Parsed<'_, Snafu> {
    let value = |digit| match digit {
        b'=' => -2,
        b'-' => -1,
        _ => (digit - b'0') as i8,
    };
    run_of("`=`, `-`, `0`, `1` or `2`", |byte| DIGITS.contains(&byte))
        .map(|digits| Snafu(digits.bytes().rev().map(value).collect()))
        .parse(input)
}

/// Reads one number a line.
#[aoc_generator(day25)]
pub fn parse(input: &str) -> Result<Vec<Snafu>> {
    parse_all(lines(snafu), input)
}

/// The sum, in the same notation.
#[aoc(day25, part1)]
pub fn part1(numbers: &[Snafu]) -> String {
    let mut columns = vec![0; numbers.iter().map(|number| number.0.len()).fold(1, usize::max)];
    for Snafu(digits) in numbers {
        columns.iter_mut().zip(digits).for_each(|(sum, &digit)| *sum += i64::from(digit));
    }
    let (mut digits, mut carry) = (Vec::new(), 0);
    while digits.len() < columns.len() || carry != 0 {
        let raised = columns.get(digits.len()).unwrap_or(&0) + carry - LOWEST;
        digits.push(char::from(DIGITS[raised.rem_euclid(BASE) as usize]));
        carry = raised.div_euclid(BASE);
    }
    while let [_, .., '0'] = digits[..] {
        digits.pop();
    }
    digits.iter().rev().collect()
}

day!(
    2022, 25, "Full of Hot Air",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
