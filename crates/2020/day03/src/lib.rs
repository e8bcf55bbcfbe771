//! # [Toboggan Trajectory](https://adventofcode.com/2020/day/3)
//!
//! Slide down a map that repeats to the right, and count the trees on the way.
//!
//! **The map is never copied: a column that runs off the right edge comes back on the left.**
//!
//! Techniques: modular arithmetic, grids.
//!
//! Limits: the top left square is open. The product fits 128 bits.

mod sample;
#[cfg(test)]
mod tests;

use advent_grid::Grid;
use advent_puzzle::prelude::*;

/// The squares to the right and down in each move.
const SLOPES: [(usize, usize); 5] = [(1, 1), (3, 1), (5, 1), (7, 1), (1, 2)];

/// One repeat of the map, true where a tree stands.
pub struct Forest(Grid<bool>);

impl Forest {
    fn trees_on(&self, (right, down): (usize, usize)) -> usize {
        let rows = self.0.rows().step_by(down).enumerate();
        rows.filter(|(moves, row)| row[moves * right % row.len()]).count()
    }
}

/// Reads rows of `.` and `#`.
#[aoc_generator(day3)]
pub fn parse(input: &str) -> Result<Forest> {
    let trees = parse_all(bool_grid, input)?;
    if trees.row(0)[0] {
        return Err(Error::new("the toboggan must start on an open square, not a tree").at(1, 1));
    }
    Ok(Forest(trees))
}

/// The trees met going three to the right for each one down.
#[aoc(day3, part1)]
pub fn part1(forest: &Forest) -> usize {
    forest.trees_on((3, 1))
}

/// The product of the trees met on each of five slopes.
#[aoc(day3, part2)]
pub fn part2(forest: &Forest) -> Result<u128> {
    let mut counts = SLOPES.into_iter().map(|slope| forest.trees_on(slope) as u128);
    counts
        .try_fold(1, u128::checked_mul)
        .ok_or_else(|| Error::new("the product needs over 128 bits"))
}

day!(
    2020, 3, "Toboggan Trajectory",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
