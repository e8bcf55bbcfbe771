//! # [Perfectly Spherical Houses in a Vacuum](https://adventofcode.com/2015/day/3)
//!
//! Santa follows arrows over an endless grid of houses. How many get a present? And how many if he
//! and a robot take the arrows in turn?
//!
//! **Each courier follows their own arrows, and one set gathers the houses that they reach.**
//!
//! Techniques: hashing.
//!
//! Limits: none but the size of the file.

mod sample;
#[cfg(test)]
mod tests;

use advent_grid::{Direction, Point};
use advent_puzzle::prelude::*;
use nom::multi::many1;
use rustc_hash::FxHashSet;

/// About as many as a real input reaches, so that the set seldom has to grow.
const USUAL_HOUSES: usize = 3000;

/// How many houses get a present when `couriers` take the arrows in turn.
fn houses_visited(arrows: &[Direction], couriers: usize) -> usize {
    let mut houses = FxHashSet::from_iter([Point::ORIGIN]);
    houses.reserve(USUAL_HOUSES);
    for courier in 0..couriers {
        let mut house = Point::ORIGIN;
        for &arrow in arrows.iter().skip(courier).step_by(couriers) {
            house += arrow;
            houses.insert(house);
        }
    }
    houses.len()
}

/// Reads one line of arrows.
#[aoc_generator(day3)]
pub fn parse(input: &str) -> Result<Vec<Direction>> {
    parse_all(many1(one_byte("`^`, `v`, `<` or `>`", Direction::from_arrow)), input)
}

/// The houses that Santa visits alone.
#[aoc(day3, part1)]
pub fn part1(arrows: &[Direction]) -> usize {
    houses_visited(arrows, 1)
}

/// The houses that he and the robot visit.
#[aoc(day3, part2)]
pub fn part2(arrows: &[Direction]) -> usize {
    houses_visited(arrows, 2)
}

day!(
    2015, 3, "Perfectly Spherical Houses in a Vacuum",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
