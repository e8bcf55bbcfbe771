//! # [Ceres Search](https://adventofcode.com/2024/day/4)
//!
//! Count `XMAS` in a word search, in all eight directions. Then count the crosses of two diagonal
//! `MAS`.
//!
//! **A word in any direction is a small pattern of letters at offsets, slid over the grid a whole
//! row at a time.** Each letter of the pattern strikes out the places in the row where it does not
//! match.
//!
//! Techniques: sliding window.
//!
//! Limits: any rectangle of capitals and dots.

mod sample;
#[cfg(test)]
mod tests;

use advent_grid::{Direction8, Grid, Point};
use advent_puzzle::prelude::*;

/// The letters.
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
        let offsets = || pattern.iter().map(|(offset, _)| *offset);
        let Some(bounds) = advent_grid::Bounds::around(offsets()) else { return 0 };
        let columns = (self.0.width() + 1).saturating_sub(bounds.width() as usize);
        let rows = (self.0.height() + 1).saturating_sub(bounds.height() as usize);
        let (mut fits, mut count) = (vec![true; columns], 0);
        for top in 0..rows {
            fits.fill(true);
            for &(offset, letter) in pattern {
                let Point { x, y } = offset - bounds.min;
                let cells = self.0.row(top + y as usize).get(x as usize..).unwrap_or_default();
                fits.iter_mut().zip(cells).for_each(|(fits, &cell)| *fits &= cell == letter);
            }
            count += fits.iter().filter(|&&fits| fits).count();
        }
        count
    }
}

/// Reads a rectangle of letters.
#[aoc_generator(day4)]
pub fn parse(input: &str) -> Result<WordSearch> {
    let letter = |byte: u8| (byte.is_ascii_uppercase() | (byte == b'.')).then_some(byte);
    parse_all(Grid::parser("a capital letter", letter), input).map(WordSearch)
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
