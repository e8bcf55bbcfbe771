//! # [Treetop Tree House](https://adventofcode.com/2022/day/8)
//!
//! Trees of ten heights stand in a grid. How many can be seen from outside it, and which has the
//! best view?
//!
//! **From each tree, look along four rays as far as the first tree that is at least as tall.**
//!
//! Techniques: grids, dynamic programming.
//!
//! Limits: at most 30,000 rows and columns.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_grid::{Direction, Grid, Point};
use advent_puzzle::prelude::*;

const LONGEST_SIDE: usize = 30_000;

/// The heights of the trees.
pub struct Forest {
    heights: Grid<u8>,
    /// The tuned solver's work, which serves both parts.
    survey: OnceCell<fast::Survey>,
}

/// What can be seen from a tree in one direction.
struct View {
    trees: u64,
    is_blocked: bool,
}

impl Forest {
    fn view(&self, from: Point, way: Direction) -> View {
        let mut trees = 0;
        for (_, &height) in self.heights.ray(from, way.step()) {
            trees += 1;
            if height >= self.heights[from] {
                return View { trees, is_blocked: true };
            }
        }
        View { trees, is_blocked: false }
    }

    fn is_visible(&self, tree: Point) -> bool {
        Direction::ALL.into_iter().any(|way| !self.view(tree, way).is_blocked)
    }

    fn scenic_score(&self, tree: Point) -> u64 {
        Direction::ALL.into_iter().map(|way| self.view(tree, way).trees).product()
    }
}

/// Reads a grid of digits.
#[aoc_generator(day8)]
pub fn parse(input: &str) -> Result<Forest> {
    let heights = parse_all(digit_grid, input)?;
    let side = heights.width().max(heights.height());
    ensure!(side <= LONGEST_SIDE, "the forest has a side of {side}; the limit is {LONGEST_SIDE}");
    Ok(Forest { heights, survey: OnceCell::new() })
}

/// The trees that can be seen from outside.
#[aoc(day8, part1, plain)]
pub fn part1_plain(forest: &Forest) -> usize {
    forest.heights.points().filter(|&tree| forest.is_visible(tree)).count()
}

/// The highest product of a tree's four viewing distances.
#[aoc(day8, part2, plain)]
pub fn part2_plain(forest: &Forest) -> u64 {
    forest.heights.points().map(|tree| forest.scenic_score(tree)).fold(0, u64::max)
}

/// Part 1, tuned.
#[aoc(day8, part1)]
pub fn part1(forest: &Forest) -> usize {
    fast::survey(forest).visible
}

/// Part 2, tuned.
#[aoc(day8, part2)]
pub fn part2(forest: &Forest) -> u64 {
    fast::survey(forest).best_score
}

day!(2022, 8, "Treetop Tree House", lesson: include_str!("../README.md"), small: sample::small);
