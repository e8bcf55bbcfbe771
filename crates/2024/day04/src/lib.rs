//! # [Ceres Search](https://adventofcode.com/2024/day/4)
//!
//! Count `XMAS` in a word search, in all eight directions. Then count the crosses of two diagonal
//! `MAS`.
//!
//! **Start from every `X` and read in each direction. For the crosses, start from every `A` and
//! read through it.**
//!
//! Techniques: grids, sliding window.
//!
//! Limits: any rectangle of capitals and dots.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_grid::{Direction8, Grid, Point};
use advent_puzzle::prelude::*;

const DIAGONALS: [Direction8; 4] =
    [Direction8::NorthEast, Direction8::SouthEast, Direction8::SouthWest, Direction8::NorthWest];

/// The letters.
pub struct WordSearch(Grid<u8>);

impl WordSearch {
    /// Whether `word` begins at `start` and runs that way. It cannot run past the edge.
    fn has(&self, word: &[u8], start: Point, way: Direction8) -> bool {
        word.iter()
            .zip(0..)
            .all(|(letter, steps)| self.0.get(start + way.step() * steps) == Some(letter))
    }
}

/// Reads a rectangle of letters.
#[aoc_generator(day4)]
pub fn parse(input: &str) -> Result<WordSearch> {
    let letter = |byte: u8| (byte.is_ascii_uppercase() | (byte == b'.')).then_some(byte);
    parse_all(Grid::parser("a capital letter", letter), input).map(WordSearch)
}

/// How often `XMAS` appears.
#[aoc(day4, part1, plain)]
pub fn part1_plain(search: &WordSearch) -> usize {
    let words_from =
        |start| Direction8::ALL.iter().filter(|&&way| search.has(b"XMAS", start, way)).count();
    search.0.find_all(|&letter| letter == b'X').map(words_from).sum()
}

/// How often two diagonal `MAS` share their `A`.
#[aoc(day4, part2, plain)]
pub fn part2_plain(search: &WordSearch) -> usize {
    let is_cross = |&middle: &Point| {
        let is_stroke = |&&way: &&Direction8| search.has(b"MAS", middle - way.step(), way);
        DIAGONALS.iter().filter(is_stroke).count() == 2
    };
    search.0.find_all(|&letter| letter == b'A').filter(is_cross).count()
}

/// Part 1, tuned.
#[aoc(day4, part1)]
pub fn part1(search: &WordSearch) -> usize {
    fast::words(search)
}

/// Part 2, tuned.
#[aoc(day4, part2)]
pub fn part2(search: &WordSearch) -> usize {
    fast::crosses(search)
}

day!(2024, 4, "Ceres Search", lesson: include_str!("../README.md"), small: sample::small);
