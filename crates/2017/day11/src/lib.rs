//! # [Hex Ed](https://adventofcode.com/2017/day/11)
//!
//! A child wanders over flat-topped hexagons. How many steps from the start is it at the end, and
//! at its furthest? In cube coordinates a distance is just the largest of the three, without sign.

mod sample;
#[cfg(test)]
mod tests;

use advent_grid::hex::{Flat, Hex};
use advent_puzzle::prelude::*;

/// The steps that the child took.
#[derive(Debug)]
pub struct Path {
    steps: Vec<Flat>,
}

impl Path {
    /// Where the child is after each step.
    fn places(&self) -> impl Iterator<Item = Hex> {
        self.steps.iter().scan(Hex::ORIGIN, |place, direction| {
            *place += direction.step();
            Some(*place)
        })
    }
}

/// Reads the steps, with commas between them.
#[aoc_generator(day11)]
pub fn parse(input: &str) -> Result<Path> {
    Ok(Path { steps: parse_all(separated(",", Flat::parse), input)? })
}

/// The distance to where the path ends.
#[aoc(day11, part1)]
pub fn part1(path: &Path) -> u64 {
    path.places().last().unwrap_or_default().distance(Hex::ORIGIN)
}

/// The greatest distance along the path.
#[aoc(day11, part2)]
pub fn part2(path: &Path) -> u64 {
    path.places().map(|place| place.distance(Hex::ORIGIN)).fold(0, u64::max)
}

day! {
    year: 2017,
    day: 11,
    title: "Hex Ed",
    direct: parse => [part1, part2],
    solvers: [day11_part1, day11_part2],
    sample: sample::generate,
    trim_lines: true,
}
