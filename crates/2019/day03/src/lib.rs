//! # [Crossed Wires](https://adventofcode.com/2019/day/3)
//!
//! Two wires wander from one port. Find the crossing that is nearest to the port, and the one that
//! the wires reach in the fewest steps.
//!
//! **Walk each wire a step at a time, and keep a map from each point to the steps taken to first
//! reach it.** The crossings are the points in both maps.
//!
//! Techniques: hashing, geometry.
//!
//! Limits: a million steps in a stretch, and 500,000,000 pairs of stretches, one from each wire,
//! that share a column. The plain solver takes 5,000,000 steps in a wire.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_algo::Budget;
use advent_grid::{Direction, Point};
use advent_puzzle::prelude::*;
use nom::sequence::separated_pair;
use rustc_hash::FxHashMap;

const PORT: Point = Point::ORIGIN;
const LONGEST_STRETCH: u32 = 1_000_000;
const MOST_STEPS: u64 = 5_000_000;
const NO_CROSSING: &str = "the wires never cross";

/// The heading and length of each straight stretch.
struct Wire(Vec<(Direction, u32)>);

/// The two wires.
pub struct Panel {
    wires: [Wire; 2],
    /// The tuned solver's work, which serves both parts.
    least: OnceCell<Result<Crossing>>,
}

/// What the two parts measure at a point that both wires visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Crossing {
    distance: u64,
    steps: u64,
}

impl Wire {
    /// Each point that the wire visits, with the steps that it takes to get there first.
    fn visits(&self) -> Result<FxHashMap<Point, u64>> {
        let (mut visits, mut at) = (FxHashMap::default(), PORT);
        let mut steps = Budget::new(MOST_STEPS);
        for &(heading, length) in &self.0 {
            for _ in 0..length {
                steps.spend(1)?;
                at += heading;
                visits.entry(at).or_insert(steps.spent());
            }
        }
        Ok(visits)
    }
}

impl Panel {
    fn crossings(&self) -> Result<impl Iterator<Item = Crossing>> {
        let (first, second) = (self.wires[0].visits()?, self.wires[1].visits()?);
        Ok(first.into_iter().filter(|&(at, _)| at != PORT).filter_map(move |(at, steps)| {
            Some(Crossing { steps: steps + second.get(&at)?, distance: at.manhattan(PORT) })
        }))
    }
}

fn wire(input: &str) -> Parsed<'_, Wire> {
    let heading = one_byte("`U`, `D`, `L` or `R`", Direction::from_udlr);
    separated(",", (heading, number_in(0..=LONGEST_STRETCH))).map(Wire).parse(input)
}

/// Reads a line for each of the two wires.
#[aoc_generator(day3)]
pub fn parse(input: &str) -> Result<Panel> {
    let (first, second) = parse_all(separated_pair(wire, newline, wire), input)?;
    Ok(Panel { wires: [first, second], least: OnceCell::new() })
}

/// The distance from the port to the nearest crossing.
#[aoc(day3, part1, plain)]
pub fn part1_plain(panel: &Panel) -> Result<u64> {
    Ok(panel.crossings()?.map(|crossing| crossing.distance).min().ok_or(NO_CROSSING)?)
}

/// The fewest steps that the wires take, together, to a crossing.
#[aoc(day3, part2, plain)]
pub fn part2_plain(panel: &Panel) -> Result<u64> {
    Ok(panel.crossings()?.map(|crossing| crossing.steps).min().ok_or(NO_CROSSING)?)
}

/// Part 1, tuned.
#[aoc(day3, part1)]
pub fn part1(panel: &Panel) -> Result<u64> {
    Ok(fast::least(panel)?.distance)
}

/// Part 2, tuned.
#[aoc(day3, part2)]
pub fn part2(panel: &Panel) -> Result<u64> {
    Ok(fast::least(panel)?.steps)
}

day!(
    2019, 3, "Crossed Wires",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
