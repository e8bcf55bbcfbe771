//! # [Signals and Noise](https://adventofcode.com/2016/day/6)
//!
//! A message was sent many times over a noisy line. Recover it from the commonest letter in each
//! column, and then from the rarest.
//!
//! **Count each letter in each column, and both messages can be read off the counts.**
//!
//! Techniques: counting by kind.
//!
//! Limits: a tie for the commonest or the rarest letter leaves that part without an answer.

mod sample;
#[cfg(test)]
mod tests;

use advent_grid::Grid;
use advent_puzzle::prelude::*;

/// One copy of the message a row, with 0 for `a`.
pub struct Recording(Grid<u8>);

/// The letters whose counts win, where `winner` picks one of two counts.
fn message(Recording(copies): &Recording, winner: fn(usize, usize) -> usize) -> Result<String> {
    let letter = |column: usize| {
        let mut counts = [0; 26];
        copies.column(column).for_each(|&letter| counts[usize::from(letter)] += 1);
        let best = counts.into_iter().filter(|&count| count > 0).reduce(winner);
        let winners: Vec<_> = ('a'..).zip(counts).filter(|&(_, n)| Some(n) == best).collect();
        if let [(one, _), (other, _), ..] = winners[..] {
            bail!("`{one}` and `{other}` are tied in column {}", column + 1);
        }
        Ok(winners[0].0)
    };
    (0..copies.width()).map(letter).collect()
}

/// Reads one copy a line.
#[aoc_generator(day6)]
pub fn parse(input: &str) -> Result<Recording> {
    let letter = |byte: u8| byte.is_ascii_lowercase().then_some(byte.wrapping_sub(b'a'));
    parse_all(Grid::parser("a lower-case letter", letter).map(Recording), input)
}

/// The commonest letters.
#[aoc(day6, part1)]
pub fn part1(recording: &Recording) -> Result<String> {
    message(recording, usize::max)
}

/// The rarest letters that appear at all.
#[aoc(day6, part2)]
pub fn part2(recording: &Recording) -> Result<String> {
    message(recording, usize::min)
}

day!(
    2016, 6, "Signals and Noise",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
