//! # [Corporate Policy](https://adventofcode.com/2015/day/11)
//!
//! A password of eight letters needs a run like `rst` and two different doubled letters, and may
//! not have `i`, `l` or `o`. Find the next such password in alphabetical order, and the one after.
//!
//! **Build it from the left, and drop a start that has too few letters left for what it lacks.**
//! Each further letter can repeat the last or follow it in the alphabet, but not both, so the needs
//! add up.
//!
//! Techniques: backtracking, strings.
//!
//! Limits: the passwords end at `zzzzzzzz`, and do not start over. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const LENGTH: usize = 8;
const ALLOWED: &[u8] = b"abcdefghjkmnpqrstuvwxyz";

/// Eight lower-case letters.
pub struct Password([u8; LENGTH]);

/// At least this many more letters are needed to meet the rules. It is 0 only if they are met.
fn letters_lacking(start: &[u8]) -> usize {
    let pairs = start.array_windows().filter(|[first, second]| first == second);
    let doubled = pairs.fold(0_u32, |letters, [letter, _]| letters | 1 << (letter - b'a'));
    let for_a_run = match start {
        _ if start.array_windows().any(|&[a, b, c]| a + 1 == b && b + 1 == c) => 0,
        [.., a, b] if a + 1 == *b => 1,
        _ => 2,
    };
    for_a_run + 2_usize.saturating_sub(doubled.count_ones() as usize)
}

/// Completes `start` to the first valid password after `old`, if it can.
fn complete(start: &mut Vec<u8>, old: &Password) -> bool {
    if start.len() == LENGTH {
        return start[..] != old.0;
    }
    let lowest = if old.0.starts_with(start) { old.0[start.len()] } else { b'a' };
    for &letter in ALLOWED.iter().filter(|&&letter| letter >= lowest) {
        start.push(letter);
        if start.len() + letters_lacking(start) <= LENGTH && complete(start, old) {
            return true;
        }
        start.pop();
    }
    false
}

fn next(old: &Password) -> Result<String> {
    let mut new = Vec::new();
    ensure!(complete(&mut new, old), "no later password meets the rules");
    Ok(new.into_iter().map(char::from).collect())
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
#[aoc(day11, part1)]
pub fn part1(old: &Password) -> Result<String> {
    next(old)
}

/// The one after that.
#[aoc(day11, part2)]
pub fn part2(old: &Password) -> Result<String> {
    next(&parse(&next(old)?)?)
}

day!(2015, 11, "Corporate Policy");
