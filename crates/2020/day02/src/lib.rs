//! # [Password Philosophy](https://adventofcode.com/2020/day/2)
//!
//! Each line has two numbers, a letter and a password. The sled shop reads the numbers as limits on
//! how often the letter occurs. The toboggan shop reads them as two places, of which exactly one
//! must hold the letter. Both verdicts are reached as the line is read, so no password is kept.

mod sample;
#[cfg(test)]
mod tests;
mod window;

use advent_puzzle::prelude::*;

/// How many passwords each shop accepts.
#[derive(Default)]
pub struct Accepted {
    by_count: usize,
    by_place: usize,
}

struct Entry<'a> {
    low: usize,
    high: usize,
    letter: u8,
    password: &'a str,
}

impl Entry<'_> {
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

fn entry(input: &str) -> Parsed<'_, Entry<'_>> {
    let (rest, (low, _)) = (number_in(1..=usize::MAX), literal("-")).parse(input)?;
    let letter = one_byte("a lower-case letter", |byte| byte.is_ascii_lowercase().then_some(byte));
    let password = run_of("a password", |byte| byte.is_ascii_lowercase());
    (number_in(low..=usize::MAX), literal(" "), letter, literal(": "), password)
        .map(|(high, _, letter, _, password)| Entry { low, high, letter, password })
        .parse(rest)
}

/// Reads and judges lines such as `2-5 k: kayak`.
#[aoc_generator(day2)]
pub fn parse(input: &str) -> Result<Accepted> {
    let mut accepted = Accepted::default();
    let judge = |text| {
        let (rest, entry) = entry(window::judge_short_lines(text, &mut accepted))?;
        accepted.by_count += usize::from(entry.has_right_count());
        accepted.by_place += usize::from(entry.has_right_place());
        Ok((rest, ()))
    };
    parse_all(lines(judge), input)?;
    Ok(accepted)
}

/// How many passwords have their letter an allowed number of times.
#[aoc(day2, part1)]
pub fn part1(accepted: &Accepted) -> usize {
    accepted.by_count
}

/// How many passwords have their letter in exactly one of the two places.
#[aoc(day2, part2)]
pub fn part2(accepted: &Accepted) -> usize {
    accepted.by_place
}

day!(2020, 2, "Password Philosophy");
