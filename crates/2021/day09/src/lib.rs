//! # [Smoke Basin](https://adventofcode.com/2021/day/9)
//!
//! Find the low points of a height map, and its basins: the areas that ridges of height 9 and the
//! edges wall in.
//!
//! **A basin is what a flood fill covers when it stops at the 9s.**
//!
//! Techniques: flood fill, grids, union-find.
//!
//! Limits: a basin is an area walled in by 9s and the edges, however many low points it has. Part 2
//! needs three.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;
use itertools::Itertools;

const RIDGE: u8 = 9;
const LARGEST: usize = 3;

/// The height of each place.
pub struct Cave(Grid<u8>);

impl Cave {
    fn low_points(&self) -> impl Iterator<Item = Point> {
        self.0.points().filter(|&at| self.0.neighbours4(at).all(|(_, &next)| next > self.0[at]))
    }

    fn risk(&self, at: Point) -> u64 {
        u64::from(self.0[at]) + 1
    }

    /// The places in each basin.
    fn basins(&self) -> Vec<Vec<Point>> {
        let mut is_closed = self.0.map(|&height| height == RIDGE);
        let mut basins = Vec::new();
        for start in self.0.points() {
            let (mut basin, mut to_visit) = (Vec::new(), vec![start]);
            while let Some(at) = to_visit.pop() {
                if is_closed.get(at) == Some(&false) {
                    is_closed[at] = true;
                    basin.push(at);
                    to_visit.extend(at.neighbours4());
                }
            }
            if !basin.is_empty() {
                basins.push(basin);
            }
        }
        basins
    }
}

fn product_of_largest(sizes: Vec<usize>) -> Result<u128> {
    ensure!(sizes.len() >= LARGEST, "three basins are needed, and the map has {}", sizes.len());
    Ok(sizes.into_iter().k_largest(LARGEST).map(|size| size as u128).product())
}

/// Reads a rectangle of digits.
#[aoc_generator(day9)]
pub fn parse(input: &str) -> Result<Cave> {
    parse_all(digit_grid, input).map(Cave)
}

/// The sum over the low points of their height plus 1.
#[aoc(day9, part1, plain)]
pub fn part1_plain(cave: &Cave) -> u64 {
    cave.low_points().map(|at| cave.risk(at)).sum()
}

/// The product of the sizes of the three largest basins.
#[aoc(day9, part2, plain)]
pub fn part2_plain(cave: &Cave) -> Result<u128> {
    product_of_largest(cave.basins().iter().map(Vec::len).collect())
}

/// Part 1, tuned.
#[aoc(day9, part1)]
pub fn part1(cave: &Cave) -> u64 {
    fast::Rimmed::new(&cave.0).total_risk()
}

/// Part 2, tuned.
#[aoc(day9, part2)]
pub fn part2(cave: &Cave) -> Result<u128> {
    product_of_largest(fast::Rimmed::new(&cave.0).basin_sizes())
}

day!(
    2021, 9, "Smoke Basin",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
