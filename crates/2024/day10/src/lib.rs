//! # [Hoof It](https://adventofcode.com/2024/day/10)
//!
//! A trail climbs a map from 0 to 9, one step up at a time. From each trailhead, count the summits
//! that can be reached, and then the trails.
//!
//! **Follow every trail, a height at a time: the list of their ends gives both counts.** Trails are
//! only nine steps long, so the list stays short.
//!
//! Techniques: breadth-first search.
//!
//! Limits: any rectangle. A `.` is a square that no trail crosses.

mod sample;
#[cfg(test)]
mod tests;

use advent_grid::Grid;
use advent_puzzle::prelude::*;

const SUMMIT: u8 = b'9';

/// Each square's height, as a digit, with a border of dots.
pub struct Map(Grid<u8>);

impl Map {
    /// Adds up what `rate` makes of each trailhead's list of where its trails end.
    fn total(&self, rate: impl Fn(&mut Vec<usize>) -> usize) -> usize {
        let (heights, steps) = (self.0.cells(), self.0.offsets4());
        let (mut ends, mut higher, mut total) = (Vec::<usize>::new(), Vec::new(), 0);
        for trailhead in (0..heights.len()).filter(|&square| heights[square] == b'0') {
            ends.clear();
            ends.push(trailhead);
            for height in b'1'..=SUMMIT {
                for end in ends.drain(..) {
                    for next in steps.map(|step| end.wrapping_add_signed(step)) {
                        // Taking a step back is cheaper than a branch that cannot be foreseen.
                        higher.push(next);
                        higher.truncate(higher.len() - usize::from(heights[next] != height));
                    }
                }
                std::mem::swap(&mut ends, &mut higher);
            }
            total += rate(&mut ends);
        }
        total
    }
}

/// Reads a rectangle of heights.
#[aoc_generator(day10)]
pub fn parse(input: &str) -> Result<Map> {
    parse_all(byte_grid("a digit", b"0123456789."), input)
        .map(|heights| Map(heights.bordered(b'.')))
}

/// The number of summits that each trailhead leads to, added up.
#[aoc(day10, part1)]
pub fn part1(map: &Map) -> usize {
    map.total(|ends| {
        ends.sort_unstable();
        ends.dedup();
        ends.len()
    })
}

/// The number of trails.
#[aoc(day10, part2)]
pub fn part2(map: &Map) -> usize {
    map.total(|ends| ends.len())
}

day!(2024, 10, "Hoof It");
