//! # [Tractor Beam](https://adventofcode.com/2019/day/19)
//!
//! An Intcode program says whether a point lies in a beam. Part 1 counts those that do among the
//! nearest 50 by 50, and part 2 finds the nearest square of 100 by 100 that the beam covers.
//!
//! **Slide the square away from the origin: down while its top right corner is outside the beam,
//! and right while its bottom left corner is.** Part 1 asks about every point.
//!
//! Techniques: interpreters, geometry, binary search.
//!
//! Limits: those of [`advent_machines::intcode`], with one allowance of steps for all the probes of
//! a part. In part 2 a beam is a solid wedge, as in the puzzle, and the square's corner is within
//! 10,000 by 10,000. Samples do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_grid::Point;
use advent_machines::intcode::Machine;
use advent_puzzle::prelude::*;
use itertools::iproduct;

const NEAR: i64 = 50;
const SHIP: i64 = 100;
const FAR: i64 = 10_000;
/// From the square's top left corner to two of its others.
const TOP_RIGHT: Point = Point::new(SHIP - 1, 0);
const BOTTOM_LEFT: Point = Point::new(0, SHIP - 1);

/// The drones' program.
pub struct Beam(Machine);

impl Beam {
    /// Something that sends a drone to a point, and says whether it is pulled.
    fn probe(&self) -> impl FnMut(Point) -> Result<bool> {
        let mut drone = self.0.clone();
        move |point| {
            drone.reset_to(&self.0)?;
            match drone.exchange(&[point.x, point.y])? {
                &[pull @ (0 | 1)] => Ok(pull == 1),
                _ => bail!("the drone at {},{} does not answer with 0 or 1", point.x, point.y),
            }
        }
    }
}

fn near_points() -> impl Iterator<Item = Point> {
    iproduct!(0..NEAR, 0..NEAR).map(|(y, x)| Point::new(x, y))
}

/// The top left corner of the nearest square in the beam.
fn nearest_square(mut pulls: impl FnMut(Point) -> Result<bool>) -> Result<Point> {
    let mut corner = Point::ORIGIN;
    while corner.x < FAR && corner.y < FAR {
        if !pulls(corner + TOP_RIGHT)? {
            corner.y += 1;
        } else if !pulls(corner + BOTTOM_LEFT)? {
            corner.x += 1;
        } else {
            return Ok(corner);
        }
    }
    bail!("the beam covers no square of {SHIP} by {SHIP} within {FAR} of the origin")
}

/// Reads the program.
#[aoc_generator(day19)]
pub fn parse(input: &str) -> Result<Beam> {
    input.parse().map(Beam)
}

/// How many of the nearest points are in the beam.
#[aoc(day19, part1, plain)]
pub fn part1_plain(beam: &Beam) -> Result<usize> {
    near_points().map(beam.probe()).map(|pulls| pulls.map(usize::from)).sum()
}

/// 10,000 times the nearest square's left column, plus its top row.
#[aoc(day19, part2, plain)]
pub fn part2_plain(beam: &Beam) -> Result<i64> {
    nearest_square(beam.probe()).map(|corner| FAR * corner.x + corner.y)
}

/// Part 1, tuned.
#[aoc(day19, part1)]
pub fn part1(beam: &Beam) -> Result<usize> {
    fast::near_count(beam).map_or_else(|| part1_plain(beam), Ok)
}

/// Part 2, tuned.
#[aoc(day19, part2)]
pub fn part2(beam: &Beam) -> Result<i64> {
    fast::square(beam).map_or_else(|| part2_plain(beam), |corner| Ok(FAR * corner.x + corner.y))
}

day!(
    2019, 19, "Tractor Beam",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
