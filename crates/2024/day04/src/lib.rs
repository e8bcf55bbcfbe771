//! # [Ceres Search](https://adventofcode.com/2024/day/4)
//!
//! Count `XMAS` in a word search, in all eight directions. Then count the crosses of two diagonal
//! `MAS`.
//!
//! **A word in any direction is a small pattern of letters at offsets, slid over the whole grid at
//! once.** Each letter of the pattern strikes out the places where it does not match.
//!
//! Techniques: sliding window.
//!
//! Limits: any rectangle of capitals and dots.

mod sample;
#[cfg(test)]
mod tests;

use advent_grid::{Direction8, Grid, Point};
use advent_puzzle::prelude::*;
use itertools::Itertools;

/// The letters, with a border so that no word runs on from one row to the next.
pub struct WordSearch(Grid<u8>);

/// Letters, each with its offset from a common point.
type Pattern = Vec<(Point, u8)>;

fn written(word: &str, start: Point, direction: Direction8) -> Pattern {
    word.bytes()
        .zip(0..)
        .map(|(letter, steps)| (start + direction.step() * steps, letter))
        .collect()
}

impl WordSearch {
    fn count(&self, pattern: &Pattern) -> usize {
        let (cells, width) = (self.0.cells(), self.0.width() as i64);
        let distances = pattern.iter().map(|(offset, _)| offset.y * width + offset.x);
        let Some((first, last)) = distances.clone().minmax().into_option() else { return 0 };
        let mut fits = vec![true; cells.len().saturating_sub((last - first) as usize)];
        for (distance, &(_, letter)) in distances.zip(pattern) {
            let cells = cells.get((distance - first) as usize..).unwrap_or_default();
            fits.iter_mut().zip(cells).for_each(|(fits, &cell)| *fits &= cell == letter);
        }
        fits.into_iter().filter(|&fits| fits).count()
    }
}

/// Reads a rectangle of letters.
#[aoc_generator(day4)]
pub fn parse(input: &str) -> Result<WordSearch> {
    let letter = |byte: u8| (byte.is_ascii_uppercase() | (byte == b'.')).then_some(byte);
    parse_all(Grid::parser("a capital letter", letter), input)
        .map(|grid| WordSearch(grid.bordered(b'.')))
}

/// How often `XMAS` appears.
#[aoc(day4, part1)]
pub fn part1(search: &WordSearch) -> usize {
    Direction8::ALL.iter().map(|&way| search.count(&written("XMAS", Point::ORIGIN, way))).sum()
}

/// How often two diagonal `MAS` share their `A`.
#[aoc(day4, part2)]
pub fn part2(search: &WordSearch) -> usize {
    let stroke = |way: Direction8| written("MAS", way.opposite().step(), way);
    let diagonals = Direction8::ALL.into_iter().skip(1).step_by(2);
    diagonals.map(|way| search.count(&[stroke(way), stroke(way.turn(2))].concat())).sum()
}

day!(2024, 4, "Ceres Search");
