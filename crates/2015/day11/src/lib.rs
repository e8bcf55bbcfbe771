//! # [Corporate Policy](https://adventofcode.com/2015/day/11)
//!
//! A password of eight letters needs a run like `rst` and two different doubled letters, and may
//! not have `i`, `l` or `o`. Find the next such password in alphabetical order, and the one after.
//!
//! **Count upwards in letters, and test each password in turn.**
//!
//! Techniques: strings, brute force, backtracking.
//!
//! Limits: the passwords end at `zzzzzzzz`, and do not start over. Samples do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const LENGTH: usize = 8;
const ALLOWED: &[u8] = b"abcdefghjkmnpqrstuvwxyz";
const NONE_LEFT: &str = "no later password meets the rules";

/// Eight lower-case letters.
#[derive(Clone, Copy, PartialEq)]
pub struct Password([u8; LENGTH]);

fn has_straight(letters: &[u8]) -> bool {
    letters.array_windows().any(|&[a, b, c]| a + 1 == b && b + 1 == c)
}

/// How many different letters stand twice in a row.
fn doubled_letters(letters: &[u8]) -> usize {
    let pairs = letters.array_windows().filter(|[first, second]| first == second);
    let set = pairs.fold(0_u32, |set, [letter, _]| set | 1 << (letter - b'a'));
    set.count_ones() as usize
}

impl Password {
    /// The next in alphabetical order that has only allowed letters.
    fn incremented(self) -> Option<Self> {
        let mut letters = self.0;
        // Nothing that keeps a forbidden letter will do, so count on from the first of those.
        let last =
            letters.iter().position(|letter| !ALLOWED.contains(letter)).unwrap_or(LENGTH - 1);
        let place = letters[..=last].iter().rposition(|&letter| letter != b'z')?;
        letters[place] = *ALLOWED.iter().find(|&&letter| letter > letters[place])?;
        letters[place + 1..].fill(b'a');
        Some(Self(letters))
    }

    fn renewed(mut self) -> Result<Self> {
        loop {
            self = self.incremented().ok_or(NONE_LEFT)?;
            if has_straight(&self.0) && doubled_letters(&self.0) >= 2 {
                return Ok(self);
            }
        }
    }

    fn text(self) -> String {
        self.0.into_iter().map(char::from).collect()
    }
}

/// Reads the old password.
#[aoc_generator(day11)]
pub fn parse(input: &str) -> Result<Password> {
    let letters =
        parse_all(run_of("a lower-case letter", |byte| byte.is_ascii_lowercase()), input)?;
    let wrong_length =
        |_| Error::new(format!("the password has {} letters, not {LENGTH}", letters.len()));
    letters.as_bytes().try_into().map(Password).map_err(wrong_length)
}

/// The next valid password.
#[aoc(day11, part1, plain)]
pub fn part1_plain(old: &Password) -> Result<String> {
    Ok(old.renewed()?.text())
}

/// The one after that.
#[aoc(day11, part2, plain)]
pub fn part2_plain(old: &Password) -> Result<String> {
    Ok(old.renewed()?.renewed()?.text())
}

/// Part 1, tuned.
#[aoc(day11, part1)]
pub fn part1(old: &Password) -> Result<String> {
    Ok(fast::successors(*old, doubled_letters).next().ok_or(NONE_LEFT)?.text())
}

/// Part 2, tuned.
#[aoc(day11, part2)]
pub fn part2(old: &Password) -> Result<String> {
    Ok(fast::successors(*old, doubled_letters).nth(1).ok_or(NONE_LEFT)?.text())
}

day!(
    2015, 11, "Corporate Policy",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
