//! # [Printing Department](https://adventofcode.com/2025/day/4)
//!
//! A roll of paper can be taken when fewer than four of its eight neighbours are rolls. How many
//! can be taken at the start, and how many in all?
//!
//! **Taking a roll never makes another harder to take, so the order does not matter. Keep each
//! roll's number of neighbours, and a list of those that have come loose.**
//!
//! Techniques: grids, cellular automata, bit sets.
//!
//! Limits: at most 65,536 rows and columns.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_automata::bit_grid::BitGrid;
use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;

/// The neighbours that hem a roll in.
const CROWD: u8 = 4;

/// Where the rolls of paper stand.
pub struct Floor {
    rolls: BitGrid,
}

impl Floor {
    fn rolls_near(&self, square: Point) -> impl Iterator<Item = Point> {
        square.neighbours8().into_iter().filter(|&other| self.rolls.get(other))
    }

    /// How many rolls are next to each square.
    fn crowds(&self) -> Grid<u8> {
        let (width, height) = (self.rolls.width(), self.rolls.height());
        Grid::from_fn(width, height, |square| self.rolls_near(square).count() as u8)
    }

    fn loose_rolls(&self, crowds: &Grid<u8>) -> Vec<Point> {
        crowds.points().filter(|&square| self.rolls.get(square) && crowds[square] < CROWD).collect()
    }
}

/// Reads a map of rolls (`@`) and free squares (`.`).
#[aoc_generator(day4)]
pub fn parse(input: &str) -> Result<Floor> {
    let [rolls] = parse_all(BitGrid::parser("`@` or `.`", *b"@", b'.'), input)?;
    Ok(Floor { rolls })
}

/// How many rolls can be taken at the start.
#[aoc(day4, part1, plain)]
pub fn part1_plain(floor: &Floor) -> usize {
    floor.loose_rolls(&floor.crowds()).len()
}

/// How many rolls can be taken in all.
#[aoc(day4, part2, plain)]
pub fn part2_plain(floor: &Floor) -> usize {
    let mut crowds = floor.crowds();
    let (mut loose, mut taken) = (floor.loose_rolls(&crowds), 0);
    while let Some(roll) = loose.pop() {
        taken += 1;
        for other in floor.rolls_near(roll) {
            // A count falls below the crowd only once, so no roll is listed twice.
            if crowds[other] == CROWD {
                loose.push(other);
            }
            crowds[other] -= 1;
        }
    }
    taken
}

/// Part 1, tuned.
#[aoc(day4, part1)]
pub fn part1(floor: &Floor) -> usize {
    floor.rolls.population() - fast::after_wave(&floor.rolls).population()
}

/// Part 2, tuned.
#[aoc(day4, part2)]
pub fn part2(floor: &Floor) -> usize {
    fast::taken_in_waves(&floor.rolls).unwrap_or_else(|| part2_plain(floor))
}

day!(
    2025, 4, "Printing Department",
    lesson: include_str!("../README.md"),
    small: sample::small,
    show: show::frames,
);
