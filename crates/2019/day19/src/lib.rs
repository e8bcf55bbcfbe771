//! # [Tractor Beam](https://adventofcode.com/2019/day/19)
//!
//! An Intcode program says whether a point lies in a beam. Part 1 counts those that do among the
//! nearest 50 by 50, and part 2 finds the nearest square of 100 by 100 that the beam covers.
//!
//! **The beam is a solid wedge from the origin, so a few dozen probes find its two slopes exactly,
//! and arithmetic stands in for the rest.** Gaps near the origin and steep edges are just how a
//! wedge falls on whole numbers. The wedge is probed again along the edges that each answer rests
//! on, and if it is wrong anywhere, the program is asked about every point, as `plain` always does.
//!
//! Techniques: interpreters, geometry, binary search.
//!
//! Limits: those of [`advent_machines::intcode`], with one allowance of steps for all the probes of
//! a part. The square's corner is within 10,000 by 10,000. Only `plain` counts a hole in the beam
//! or a speck away from it. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;
mod wedge;

use std::cell::OnceCell;

use advent_grid::Point;
use advent_machines::intcode::Machine;
use advent_puzzle::prelude::*;
use itertools::iproduct;
use wedge::Wedge;

const NEAR: i64 = 50;
const SHIP: i64 = 100;
const FAR: i64 = 10_000;

/// The drones' program, and the wedge that its beam seems to be.
pub struct Beam {
    program: Machine,
    wedge: OnceCell<Option<Wedge>>,
}

impl Beam {
    /// Something that sends a drone to a point, and says whether it is pulled.
    fn probe(&self) -> impl FnMut(Point) -> Result<bool> {
        let mut drone = self.program.clone();
        move |point| {
            drone.reset_to(&self.program)?;
            match drone.exchange(&[point.x, point.y])? {
                &[pull @ (0 | 1)] => Ok(pull == 1),
                _ => bail!("the drone at {},{} does not answer with 0 or 1", point.x, point.y),
            }
        }
    }

    fn wedge(&self) -> Option<&Wedge> {
        self.wedge.get_or_init(|| Wedge::measure(self.probe(), FAR + SHIP)).as_ref()
    }

    fn agrees(&self, wedge: &Wedge, points: impl IntoIterator<Item = Point>) -> bool {
        let mut probe = self.probe();
        points.into_iter().all(|point| probe(point) == Ok(wedge.contains(point)))
    }
}

fn near_points() -> impl Iterator<Item = Point> {
    iproduct!(0..NEAR, 0..NEAR).map(|(y, x)| Point::new(x, y))
}

/// Slides the square down while its top right is out of the beam, and right while its bottom left is.
fn nearest_square(mut pulls: impl FnMut(Point) -> Result<bool>) -> Result<Point> {
    let mut corner = Point::ORIGIN;
    while corner.x < FAR && corner.y < FAR {
        if !pulls(corner + Point::new(SHIP - 1, 0))? {
            corner.y += 1;
        } else if !pulls(corner + Point::new(0, SHIP - 1))? {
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
    Ok(Beam { program: input.parse()?, wedge: OnceCell::new() })
}

/// How many of the nearest points are in the beam.
#[aoc(day19, part1)]
pub fn part1(beam: &Beam) -> Result<usize> {
    match beam.wedge() {
        Some(wedge) if beam.agrees(wedge, near_points().filter(|&at| wedge.has_edge_by(at))) => {
            Ok(near_points().filter(|&at| wedge.contains(at)).count())
        }
        _ => part1_plain(beam),
    }
}

/// Part 1, with a drone for every point.
#[aoc(day19, part1, plain)]
pub fn part1_plain(beam: &Beam) -> Result<usize> {
    near_points().map(beam.probe()).map(|pulls| pulls.map(usize::from)).sum()
}

/// 10,000 times the nearest square's left column, plus its top row.
#[aoc(day19, part2)]
pub fn part2(beam: &Beam) -> Result<i64> {
    if let Some(wedge) = beam.wedge()
        && let Ok(corner) = nearest_square(|at| Ok(wedge.contains(at)))
    {
        let tips = [Point::new(SHIP - 1, 0), Point::new(0, SHIP - 1)].map(|tip| corner + tip);
        let around = tips.into_iter().flat_map(Point::neighbours8).chain(tips);
        if beam.agrees(wedge, around.filter(|at| at.x >= 0 && at.y >= 0)) {
            return Ok(FAR * corner.x + corner.y);
        }
    }
    part2_plain(beam)
}

/// Part 2, with a drone for every step of the square.
#[aoc(day19, part2, plain)]
pub fn part2_plain(beam: &Beam) -> Result<i64> {
    nearest_square(beam.probe()).map(|corner| FAR * corner.x + corner.y)
}

day!(2019, 19, "Tractor Beam");
