//! # [Hex Ed](https://adventofcode.com/2017/day/11)
//!
//! A child wanders over flat-topped hexagons. How many steps from the start is it at the end, and
//! at its furthest?
//!
//! **In axial coordinates a step is an addition, and the distance is the largest of three
//! numbers.** They are the two coordinates and their sum, without their signs.
//!
//! Techniques: hex grids.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_grid::hex::{Flat, Hex};
use advent_puzzle::prelude::*;

/// The steps that the child took.
#[derive(Debug)]
pub struct Path(Vec<Flat>);

impl Path {
    /// Where the child is after each step.
    fn walk(&self) -> impl Iterator<Item = Hex> {
        self.0.iter().scan(Hex::ORIGIN, |place, direction| {
            *place += direction.step();
            Some(*place)
        })
    }
}

/// Reads the steps, with commas between them.
#[aoc_generator(day11)]
pub fn parse(input: &str) -> Result<Path> {
    parse_all(separated(",", Flat::parse).map(Path), input)
}

/// The distance to where the path ends.
#[aoc(day11, part1)]
pub fn part1(path: &Path) -> u64 {
    path.walk().last().map_or(0, from_home)
}

/// The greatest distance along the path.
#[aoc(day11, part2)]
pub fn part2(path: &Path) -> u64 {
    path.walk().map(from_home).fold(0, u64::max)
}

fn from_home(place: Hex) -> u64 {
    place.distance(Hex::ORIGIN)
}

day!(
    2017, 11, "Hex Ed",
    lesson: include_str!("../README.md"),
    small: sample::small,
    show: show::frames,
);
