//! # [Crossed Wires](https://adventofcode.com/2019/day/3)
//!
//! Two wires wander from one port. Find the crossing that is nearest to the port, and the one that
//! the wires reach in the fewest steps.
//!
//! **Two straight stretches share a point or a run of points, and only a few points of a run can be
//! best.** Steps change steadily along it, and distance turns only at the point nearest the port.
//! The port itself does not count, so its neighbours are tried too.
//!
//! Techniques: geometry.
//!
//! Limits: 10,000 stretches in a wire, and a million steps in a stretch. Samples scale up to 30.

mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_grid::{Bounds, Direction, Point};
use advent_puzzle::prelude::*;
use nom::sequence::separated_pair;

const MOST_STRETCHES: usize = 10_000;
const LONGEST_STRETCH: i64 = 1_000_000;

struct Stretch {
    bounds: Bounds,
    start: Point,
    steps_before: u64,
}

/// The straight stretches of each wire, and the least distance and steps to a crossing.
pub struct Wires {
    stretches: [Vec<Stretch>; 2],
    least: OnceCell<[u64; 2]>,
}

impl Stretch {
    fn steps_to(&self, point: Point) -> u64 {
        self.steps_before + self.start.manhattan(point)
    }

    fn shared_with(&self, other: &Self) -> Option<Bounds> {
        let (a, b) = (self.bounds, other.bounds);
        let min = Point::new(a.min.x.max(b.min.x), a.min.y.max(b.min.y));
        let max = Point::new(a.max.x.min(b.max.x), a.max.y.min(b.max.y));
        ((min.x <= max.x) & (min.y <= max.y)).then_some(Bounds { min, max })
    }
}

impl Wires {
    fn search(&self) -> [u64; 2] {
        let [mut distance, mut steps] = [u64::MAX; 2];
        for one in &self.stretches[0] {
            for other in &self.stretches[1] {
                let Some(run @ Bounds { min, max }) = one.shared_with(other) else { continue };
                let nearest = Point::new(0.clamp(min.x, max.x), 0.clamp(min.y, max.y));
                for at in [min, max, nearest].into_iter().chain(Point::ORIGIN.neighbours4()) {
                    if at != Point::ORIGIN && run.contains(at) {
                        distance = distance.min(at.manhattan(Point::ORIGIN));
                        steps = steps.min(one.steps_to(at) + other.steps_to(at));
                    }
                }
            }
        }
        [distance, steps]
    }

    fn least(&self) -> Result<[u64; 2]> {
        let least = *self.least.get_or_init(|| self.search());
        ensure!(least[0] < u64::MAX, "the wires never cross");
        Ok(least)
    }
}

fn wire(input: &str) -> Parsed<'_, Vec<Stretch>> {
    let (mut end, mut steps) = (Point::ORIGIN, 0);
    let heading = one_byte("`U`, `D`, `L` or `R`", Direction::from_udlr);
    let stretch = (heading, number_in(0..=LONGEST_STRETCH)).map(|(heading, length)| {
        let (start, steps_before) = (end, steps);
        (end, steps) = (start + heading.step() * length, steps + length as u64);
        Stretch { bounds: Bounds { min: start, max: start }.including(end), start, steps_before }
    });
    separated(",", stretch).parse(input)
}

/// Reads a line for each of the two wires.
#[aoc_generator(day3)]
pub fn parse(input: &str) -> Result<Wires> {
    let (one, other) = parse_all(separated_pair(wire, newline, wire), input)?;
    let longest = one.len().max(other.len());
    ensure!(longest <= MOST_STRETCHES, "a wire has over {MOST_STRETCHES} stretches");
    Ok(Wires { stretches: [one, other], least: OnceCell::new() })
}

/// The distance from the port to the nearest crossing.
#[aoc(day3, part1)]
pub fn part1(wires: &Wires) -> Result<u64> {
    Ok(wires.least()?[0])
}

/// The fewest steps that the wires take, together, to a crossing.
#[aoc(day3, part2)]
pub fn part2(wires: &Wires) -> Result<u64> {
    Ok(wires.least()?[1])
}

day!(2019, 3, "Crossed Wires");
