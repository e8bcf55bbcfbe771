//! # [Perfectly Spherical Houses in a Vacuum](https://adventofcode.com/2015/day/3)
//!
//! Santa follows arrows over an endless grid of houses. How many get a present? And how many if he
//! and a robot take the arrows in turn?
//!
//! **Each courier takes every nth arrow, and a set gathers the houses that they reach.**
//!
//! Techniques: hashing.
//!
//! Limits: at most a billion arrows.

mod sample;
#[cfg(test)]
mod tests;

use advent_grid::Direction;
use advent_puzzle::prelude::*;
use nom::multi::many1;
use rustc_hash::FxHashSet;

/// The houses are numbered in rows so long that no walk reaches their ends.
const ROW: i64 = 1 << 32;
const MOST_ARROWS: usize = 1_000_000_000;

fn houses_visited(arrows: &[Direction], couriers: usize) -> usize {
    let mut houses = FxHashSet::from_iter([0]);
    houses.reserve(arrows.len());
    for courier in 0..couriers {
        let mut house = 0;
        for arrow in arrows.iter().skip(courier).step_by(couriers) {
            house += arrow.step().x + arrow.step().y * ROW;
            houses.insert(house);
        }
    }
    houses.len()
}

/// Reads one line of arrows.
#[aoc_generator(day3)]
pub fn parse(input: &str) -> Result<Vec<Direction>> {
    ensure!(input.len() <= MOST_ARROWS, "the arrows are over the limit of {MOST_ARROWS}");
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

day!(2015, 3, "Perfectly Spherical Houses in a Vacuum");
