//! # [Beacon Scanner](https://adventofcode.com/2021/day/19)
//!
//! Scanners at unknown places, each turned one of 24 ways, list the beacons around them. Two that
//! share twelve beacons can be joined. Count the beacons, and find how far apart scanners get.
//!
//! **The distance between two beacons is the same to every scanner, so a pair of equal length
//! proposes a placement.** Counting then settles it. Deal a scanner's beacons into eleven hands: of
//! any twelve, two are in one hand. So it is enough to index the pairs within each hand, 19 out of
//! 325, and no overlap can be missed. Each scanner, once placed, looks up all of its own pairs.
//!
//! Techniques: geometry, hashing.
//!
//! Limits: 32-bit coordinates, 500 different beacons a scanner, 200,000 listed in all, and
//! 15,000,000 steps to join them. Every scanner must be linked to the first through pairs that
//! share 12 beacons, and must fit in only one way.

mod pairs;
mod sample;
mod survey;
#[cfg(test)]
mod tests;

use advent_grid::Point3;
use advent_puzzle::prelude::*;
use nom::sequence::{delimited, preceded};
use rustc_hash::FxHashSet;

/// How many beacons two scanners must share.
const OVERLAP: usize = 12;
const MOST_SEEN: usize = 500;
const MOST_SIGHTINGS: usize = 200_000;

/// What one scanner reports, on its own axes.
struct Scanner {
    name: u32,
    /// The line of its heading.
    line: usize,
    beacons: Vec<Point3>,
}

/// Everything, as the first scanner would see it.
pub struct Map {
    scanners: Vec<Point3>,
    beacons: FxHashSet<Point3>,
}

/// Reads the reports and joins them.
#[aoc_generator(day19)]
pub fn parse(input: &str) -> Result<Map> {
    survey::join(&scanners(input)?, survey::MOST_STEPS)
}

fn scanners(input: &str) -> Result<Vec<Scanner>> {
    let name = delimited(literal("--- scanner "), number, (literal(" ---"), newline));
    let reports = parse_all(paragraphs((name, lines(beacon))), input)?;
    let sightings: usize = reports.iter().map(|(_, beacons)| beacons.len()).sum();
    ensure!(sightings <= MOST_SIGHTINGS, "the scanners list more than {MOST_SIGHTINGS} beacons");

    let mut next_line = 1;
    let check = |(name, beacons): (u32, Vec<Point3>)| {
        let line = next_line;
        next_line += beacons.len() + 2;
        if beacons.len() > MOST_SEEN {
            let message = format!("scanner {name} lists more than {MOST_SEEN} beacons");
            return Err(Error::new(message).at(line, 1));
        }
        if let Some(at) = (0..beacons.len()).find(|&at| beacons[..at].contains(&beacons[at])) {
            let message = format!("scanner {name} lists this beacon twice");
            return Err(Error::new(message).at(line + 1 + at, 1));
        }
        Ok(Scanner { name, line, beacons })
    };
    reports.into_iter().map(check).collect()
}

fn beacon(input: &str) -> Parsed<'_, Point3> {
    let further = || preceded(literal(","), number::<i32>);
    (number::<i32>, further(), further())
        .map(|(x, y, z)| Point3::new(x.into(), y.into(), z.into()))
        .parse(input)
}

/// How many beacons there are.
#[aoc(day19, part1)]
pub fn part1(map: &Map) -> usize {
    map.beacons.len()
}

/// The greatest Manhattan distance between two scanners.
#[aoc(day19, part2)]
pub fn part2(map: &Map) -> i64 {
    // A Manhattan distance is the largest of the distances along the four diagonals.
    let spread = |(y, z): (i64, i64)| {
        let along = map.scanners.iter().map(|scanner| scanner.x + y * scanner.y + z * scanner.z);
        along.clone().fold(0, i64::max) - along.fold(0, i64::min)
    };
    [(1, 1), (1, -1), (-1, 1), (-1, -1)].map(spread).into_iter().fold(0, i64::max)
}

day!(2021, 19, "Beacon Scanner");
