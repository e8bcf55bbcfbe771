//! # [Hill Climbing Algorithm](https://adventofcode.com/2022/day/12)
//!
//! A step may climb by one level at most, and drop by any. How far is the summit from the start,
//! and from the nearest of the lowest squares?
//!
//! **One search backwards from the summit gives the distance from every square at once.**
//!
//! Techniques: breadth-first search, grids.
//!
//! Limits: the map is a rectangle with one `S` and one `E`. A part that has no route says so.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;

const LOWEST: u8 = b'a';
const HIGHEST: u8 = b'z';

/// The height of each square, and the two that are marked.
pub struct Hill {
    heights: Grid<u8>,
    start: Point,
    summit: Point,
    distances: OnceCell<Grid<Option<u32>>>,
}

impl Hill {
    /// The fewest steps from each square to the summit.
    fn distances(&self) -> &Grid<Option<u32>> {
        self.distances.get_or_init(|| {
            self.heights
                .distances(self.summit, Point::neighbours4, |&to, &from| can_climb(from, to))
        })
    }

    fn best_start(&self) -> Result<(u32, Point)> {
        let lowest = self.heights.find_all(|&height| height == LOWEST);
        let best = lowest.filter_map(|square| Some((self.distances()[square]?, square))).min();
        Ok(best.ok_or("no route leads to the summit from any of the lowest squares")?)
    }
}

fn can_climb(from: u8, to: u8) -> bool {
    to <= from + 1
}

/// Reads a map of heights from `a` to `z`, with one `S` and one `E`.
#[aoc_generator(day12)]
pub fn parse(input: &str) -> Result<Hill> {
    let square = |byte| matches!(byte, LOWEST..=HIGHEST | b'S' | b'E').then_some(byte);
    let mut heights = parse_all(Grid::parser("a lower-case letter, `S` or `E`", square), input)?;
    let (start, summit) = (only_cell(&heights, b'S')?, only_cell(&heights, b'E')?);
    (heights[start], heights[summit]) = (LOWEST, HIGHEST);
    Ok(Hill { heights, start, summit, distances: OnceCell::new() })
}

/// The fewest steps from the start.
#[aoc(day12, part1)]
pub fn part1(hill: &Hill) -> Result<u32> {
    Ok(hill.distances()[hill.start].ok_or("no route leads from the start to the summit")?)
}

/// The fewest steps from any of the lowest squares.
#[aoc(day12, part2)]
pub fn part2(hill: &Hill) -> Result<u32> {
    hill.best_start().map(|(steps, _)| steps)
}

day!(
    2022, 12, "Hill Climbing Algorithm",
    lesson: include_str!("../README.md"),
    small: sample::small,
    show: show::frames,
);
