//! # [Beacon Scanner](https://adventofcode.com/2021/day/19)
//!
//! Scanners at unknown places, each turned one of 24 ways, list the beacons around them. Two that
//! share twelve beacons can be joined. Count the beacons, and find how far apart scanners get.
//!
//! **For each way to turn a scanner, every pairing of one of its beacons with a known one votes for
//! a position. A position with twelve votes is where it stands.**
//!
//! Techniques: geometry, hashing, brute force.
//!
//! Limits: 32-bit coordinates, 500 different beacons a scanner, 200,000 listed in all, and
//! 15,000,000 steps to join them, or 200,000,000 votes for the plain solver. Every scanner must be
//! linked to the first through pairs that share 12 beacons, and must fit in only one way.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_algo::Budget;
use advent_grid::{Point3, Rotation};
use advent_puzzle::prelude::*;
use itertools::{Itertools, iproduct};
use nom::sequence::{delimited, preceded};
use rustc_hash::{FxHashMap, FxHashSet};

/// How many beacons two scanners must share.
const OVERLAP: usize = 12;
const MOST_SEEN: usize = 500;
const MOST_SIGHTINGS: usize = 200_000;
const MOST_VOTES: u64 = 200_000_000;

/// What one scanner reports, on its own axes.
struct Scanner {
    name: u32,
    /// The line of its heading.
    line: usize,
    beacons: Vec<Point3>,
}

/// What all the scanners report: at least one.
pub struct Reports {
    scanners: Vec<Scanner>,
    /// The tuned solver's map, which both parts need.
    map: OnceCell<Result<Map>>,
}

/// Where a scanner is, and how it is turned.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Placement {
    rotation: Rotation,
    position: Point3,
}

/// Everything, as the first scanner would see it.
#[derive(Default)]
struct Map {
    scanners: Vec<Point3>,
    beacons: FxHashSet<Point3>,
}

impl Placement {
    const FIRST: Self = Self { rotation: Rotation::IDENTITY, position: Point3::ORIGIN };

    fn locate(self, beacon: Point3) -> Point3 {
        self.position + self.rotation.apply(beacon)
    }
}

impl Scanner {
    /// The placements that put twelve of its beacons on `known` ones.
    fn fits(&self, known: &[Point3], budget: &mut Budget) -> Result<Vec<Placement>> {
        let mut fits = Vec::new();
        for rotation in Rotation::ALL {
            budget.spend((known.len() * self.beacons.len()) as u64)?;
            let mut votes = FxHashMap::<Point3, usize>::default();
            for (&seen, &beacon) in iproduct!(&self.beacons, known) {
                *votes.entry(beacon - rotation.apply(seen)).or_default() += 1;
            }
            votes.retain(|_, count| *count >= OVERLAP);
            fits.extend(votes.into_keys().map(|position| Placement { rotation, position }));
        }
        Ok(fits)
    }

    fn ambiguous(&self) -> Error {
        Error::new(format!("scanner {} fits in more than one way", self.name)).at(self.line, 1)
    }

    fn stray(&self) -> Error {
        let cause = format!("no chain of scanners that share {OVERLAP} beacons leads to it");
        Error::new(format!("scanner {} cannot be joined: {cause}", self.name)).at(self.line, 1)
    }
}

impl Map {
    fn widest_gap(&self) -> u64 {
        self.scanners.iter().array_combinations().map(|[a, b]| a.manhattan(*b)).max().unwrap_or(0)
    }
}

/// Works outwards from the first scanner. Each one that is placed is tried against the rest.
fn join(scanners: &[Scanner]) -> Result<Map> {
    let (mut map, mut budget) = (Map::default(), Budget::new(MOST_VOTES).counting("votes"));
    let mut waiting = scanners.iter().map(|scanner| (scanner, None)).collect_vec();
    waiting[0].1 = Some(Placement::FIRST);
    while let Some((index, placement)) =
        waiting.iter().enumerate().find_map(|(index, it)| Some((index, it.1?)))
    {
        let (anchor, _) = waiting.remove(index);
        let known = anchor.beacons.iter().map(|&beacon| placement.locate(beacon)).collect_vec();
        for (scanner, placed) in &mut waiting {
            for fit in scanner.fits(&known, &mut budget)? {
                if *placed.get_or_insert(fit) != fit {
                    return Err(scanner.ambiguous());
                }
            }
        }
        map.scanners.push(placement.position);
        map.beacons.extend(known);
    }
    waiting.first().map_or(Ok(map), |(scanner, _)| Err(scanner.stray()))
}

/// Reads a paragraph for each scanner.
#[aoc_generator(day19)]
pub fn parse(input: &str) -> Result<Reports> {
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
    let scanners = reports.into_iter().map(check).collect::<Result<_>>()?;
    Ok(Reports { scanners, map: OnceCell::new() })
}

fn beacon(input: &str) -> Parsed<'_, Point3> {
    let further = || preceded(literal(","), number::<i32>);
    (number::<i32>, further(), further())
        .map(|(x, y, z)| Point3::new(x.into(), y.into(), z.into()))
        .parse(input)
}

/// How many beacons there are.
#[aoc(day19, part1, plain)]
pub fn part1_plain(reports: &Reports) -> Result<usize> {
    Ok(join(&reports.scanners)?.beacons.len())
}

/// The greatest Manhattan distance between two scanners.
#[aoc(day19, part2, plain)]
pub fn part2_plain(reports: &Reports) -> Result<u64> {
    Ok(join(&reports.scanners)?.widest_gap())
}

/// Part 1, tuned.
#[aoc(day19, part1)]
pub fn part1(reports: &Reports) -> Result<usize> {
    Ok(fast::map(reports)?.beacons.len())
}

/// Part 2, tuned.
#[aoc(day19, part2)]
pub fn part2(reports: &Reports) -> Result<u64> {
    Ok(fast::map(reports)?.widest_gap())
}

day!(2021, 19, "Beacon Scanner", lesson: include_str!("../README.md"), small: sample::small);
