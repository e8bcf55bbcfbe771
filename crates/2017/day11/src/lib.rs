//! # [Hex Ed](https://adventofcode.com/2017/day/11)
//!
//! A child wanders over flat-topped hexagons. How many steps from the start is it at the end, and
//! at its furthest?
//!
//! Where a run of steps ends does not depend on their order, so the path is cut into legs and each
//! is crossed by counting its letters. A step changes the distance by at most one, so the furthest
//! point can only be on a leg whose ends are nearly as far out. Just those few are walked.

mod legs;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_grid::hex::Hex;
use advent_puzzle::prelude::*;

use self::legs::MOST_STEPS_IN_A_LEG;
pub use self::legs::Path;

/// Reads the steps, with commas between them.
#[aoc_generator(day11)]
pub fn parse(input: &str) -> Result<Path> {
    parse_all(Path::parse, input)
}

/// The distance to where the path ends.
#[aoc(day11, part1)]
pub fn part1(path: &Path) -> u64 {
    path.waypoints().last().copied().map_or(0, from_home)
}

/// The greatest distance along the path.
#[aoc(day11, part2)]
pub fn part2(path: &Path) -> u64 {
    let distances: Vec<_> = path.waypoints().iter().copied().map(from_home).collect();
    let mut furthest = distances.iter().copied().fold(0, u64::max);
    for (leg, [start, end]) in distances.array_windows().enumerate() {
        if start + end + MOST_STEPS_IN_A_LEG > 2 * furthest {
            furthest = path.walk(leg).map(from_home).fold(furthest, u64::max);
        }
    }
    furthest
}

fn from_home(place: Hex) -> u64 {
    place.distance(Hex::ORIGIN)
}

day!(2017, 11, "Hex Ed", show: show::frames);
