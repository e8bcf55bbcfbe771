//! # [Chronal Coordinates](https://adventofcode.com/2018/day/6)
//!
//! Each square of a plane belongs to the coordinate that is nearest by Manhattan distance, if only
//! one is. Find the largest finite area, and count the squares whose total distance is small.
//!
//! **Ask each square of the box round all the coordinates which is nearest. An area is infinite
//! just if it touches the edge of that box.**
//!
//! Techniques: geometry, brute force, stacks, sorting.
//!
//! Limits: up to 5,000 coordinates, within ±20,000. The plain solver and the picture look at up to
//! 16 million squares, and measure up to 2 billion distances.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_grid::{Bounds, Point};
use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::sequence::separated_pair;

const LIMIT: Param<i64> = Param::new("limit", 10_000, 0..=1_000_000);
const FARTHEST: i64 = 20_000;
const MOST_SITES: usize = 5000;
const MOST_SQUARES: u64 = 16_000_000;
const MOST_DISTANCES: u64 = 2_000_000_000;
const ALL_INFINITE: &str = "every area is infinite";

/// The coordinates.
pub struct Sites(Vec<Point>);

impl Sites {
    /// The box round them all, with a margin, if it is small enough to go through.
    fn bounds(&self, margin: u32) -> Result<Bounds> {
        let around = Bounds::around(self.0.iter().copied()).ok_or("there are no coordinates")?;
        let bounds = around.grown(margin);
        let squares = bounds.width() * bounds.height();
        Budget::new(MOST_SQUARES).counting("squares").spend(squares)?;
        Budget::new(MOST_DISTANCES).counting("distances").spend(squares * self.0.len() as u64)?;
        Ok(bounds)
    }

    /// The nearest site, unless there is a tie.
    fn owner(&self, square: Point) -> Option<usize> {
        let distances = self.0.iter().map(|site| site.manhattan(square));
        let least = distances.clone().min()?;
        distances.positions(|distance| distance == least).exactly_one().ok()
    }

    /// Each site's area, or `None` if that is infinite.
    fn areas(&self) -> Result<Vec<Option<i64>>> {
        let (bounds, mut areas) = (self.bounds(0)?, vec![Some(0); self.0.len()]);
        for square in bounds.points() {
            if let Some(site) = self.owner(square) {
                // A step outwards adds one to every distance, so the owner stays the same for ever.
                let is_on_edge = square.neighbours4().iter().any(|&next| !bounds.contains(next));
                areas[site] = if is_on_edge { None } else { areas[site].map(|area| area + 1) };
            }
        }
        Ok(areas)
    }

    fn total_distance(&self, square: Point) -> i64 {
        self.0.iter().map(|site| site.manhattan(square) as i64).sum()
    }

    fn safe_squares(&self) -> Result<impl Iterator<Item = Point>> {
        let limit = LIMIT.get();
        // Further outside the box, even the nearest site is more than its share of the limit away.
        let bounds = self.bounds((limit / self.0.len() as i64) as u32)?;
        Ok(bounds.points().filter(move |&square| self.total_distance(square) < limit))
    }
}

/// Reads one coordinate a line.
#[aoc_generator(day6)]
pub fn parse(input: &str) -> Result<Sites> {
    let axis = || number_in(-FARTHEST..=FARTHEST);
    let site = separated_pair(axis(), literal(", "), axis()).map(|(x, y)| Point::new(x, y));
    let sites = parse_all(lines(site), input)?;
    ensure!(sites.len() <= MOST_SITES, "there are more than {MOST_SITES} coordinates");
    Ok(Sites(sites))
}

/// The largest finite area.
#[aoc(day6, part1, plain)]
pub fn part1_plain(sites: &Sites) -> Result<i64> {
    Ok(sites.areas()?.into_iter().flatten().max().ok_or(ALL_INFINITE)?)
}

/// How many squares have a total distance below 10,000.
#[aoc(day6, part2, plain)]
pub fn part2_plain(sites: &Sites) -> Result<u64> {
    Ok(sites.safe_squares()?.count() as u64)
}

/// Part 1, tuned.
#[aoc(day6, part1)]
pub fn part1(sites: &Sites) -> Result<i64> {
    Ok(fast::largest_finite_area(&sites.0).ok_or(ALL_INFINITE)?)
}

/// Part 2, tuned.
#[aoc(day6, part2)]
pub fn part2(sites: &Sites) -> u64 {
    fast::safe_squares(&sites.0, LIMIT.get())
}

day!(
    2018, 6, "Chronal Coordinates",
    lesson: include_str!("../README.md"),
    params: &[&LIMIT],
    show: show::frames,
);
