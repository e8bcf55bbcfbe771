//! # [Bathroom Security](https://adventofcode.com/2016/day/2)
//!
//! Each line of moves leads a finger over a keypad to the next key of a code. Find the code on a
//! square keypad, and on a diamond.
//!
//! **A keypad is a small map, and a move that would leave its keys is ignored.**
//!
//! Techniques: simulation, grids.
//!
//! Limits: every line has at least one move.

mod sample;
#[cfg(test)]
mod tests;

use advent_grid::{Direction, Point};
use advent_puzzle::prelude::*;
use nom::multi::many1;

struct Keypad {
    rows: &'static [&'static str],
    five: Point,
}

const SQUARE: Keypad = Keypad { rows: &["123", "456", "789"], five: Point::new(1, 1) };
const DIAMOND: Keypad =
    Keypad { rows: &["  1", " 234", "56789", " ABC", "  D"], five: Point::new(0, 2) };

/// The moves from one key of the code to the next.
pub struct Moves(Vec<Direction>);

impl Keypad {
    fn key(&self, Point { x, y }: Point) -> Option<char> {
        let row = self.rows.get(usize::try_from(y).ok()?)?;
        let &key = row.as_bytes().get(usize::try_from(x).ok()?)?;
        (key != b' ').then_some(key.into())
    }

    fn code(&self, document: &[Moves]) -> String {
        let mut finger = self.five;
        let press = |Moves(moves): &Moves| {
            for &direction in moves {
                if self.key(finger + direction).is_some() {
                    finger += direction;
                }
            }
            self.key(finger)
        };
        document.iter().filter_map(press).collect()
    }
}

/// Reads a line of moves for each key.
#[aoc_generator(day2)]
pub fn parse(input: &str) -> Result<Vec<Moves>> {
    parse_all(
        lines(many1(one_byte("`U`, `D`, `L` or `R`", Direction::from_udlr)).map(Moves)),
        input,
    )
}

/// The code on the square keypad.
#[aoc(day2, part1)]
pub fn part1(document: &[Moves]) -> String {
    SQUARE.code(document)
}

/// The code on the diamond.
#[aoc(day2, part2)]
pub fn part2(document: &[Moves]) -> String {
    DIAMOND.code(document)
}

day!(2016, 2, "Bathroom Security", lesson: include_str!("../README.md"), small: sample::small);
