//! # [Hoof It](https://adventofcode.com/2024/day/10)
//!
//! A trail climbs a map from 0 to 9, one step up at a time. From each trailhead, count the summits
//! that can be reached, and then the trails.
//!
//! **Follow every trail and list where it ends: the different ends give part 1, and all of them
//! part 2.** Trails are only nine steps long, so the list stays short.
//!
//! Techniques: depth-first search, grids.
//!
//! Limits: any rectangle. A `.` is a square that no trail crosses.

mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;

const TRAILHEAD: u8 = b'0';
const SUMMIT: u8 = b'9';

/// Each square's height, as a digit.
pub struct Map {
    heights: Grid<u8>,
    totals: OnceCell<Totals>,
}

/// Sums over all the trailheads.
#[derive(Default)]
struct Totals {
    summits: u64,
    trails: u64,
}

impl Map {
    /// Adds to `ends` the summit of each trail that goes on from `square`.
    fn climb(&self, square: Point, height: u8, ends: &mut Vec<Point>) {
        if height == SUMMIT {
            ends.push(square);
            return;
        }
        for next in square.neighbours4() {
            if self.heights.get(next) == Some(&(height + 1)) {
                self.climb(next, height + 1, ends);
            }
        }
    }

    fn totals(&self) -> &Totals {
        self.totals.get_or_init(|| {
            let (mut totals, mut ends) = (Totals::default(), Vec::new());
            for trailhead in self.heights.find_all(|&height| height == TRAILHEAD) {
                ends.clear();
                self.climb(trailhead, TRAILHEAD, &mut ends);
                totals.trails += ends.len() as u64;
                ends.sort_unstable();
                ends.dedup();
                totals.summits += ends.len() as u64;
            }
            totals
        })
    }
}

/// Reads a rectangle of heights.
#[aoc_generator(day10)]
pub fn parse(input: &str) -> Result<Map> {
    let heights = parse_all(byte_grid("a digit", b"0123456789."), input)?;
    Ok(Map { heights, totals: OnceCell::new() })
}

/// The number of summits that each trailhead leads to, added up.
#[aoc(day10, part1)]
pub fn part1(map: &Map) -> u64 {
    map.totals().summits
}

/// The number of trails.
#[aoc(day10, part2)]
pub fn part2(map: &Map) -> u64 {
    map.totals().trails
}

day!(2024, 10, "Hoof It", lesson: include_str!("../README.md"), small: sample::small);
