//! # [Clumsy Crucible](https://adventofcode.com/2023/day/17)
//!
//! Steer a crucible across a city for the least loss of heat. It must turn after at most three
//! blocks, and in part 2 after four to ten.
//!
//! **Take a whole straight run as one move, so that a state is only a block and the axis by which
//! it was reached.**
//!
//! Techniques: Dijkstra, vector code.
//!
//! Limits: the city has up to a million blocks.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use advent_algo::search::{self, Route};
use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;

const MOST_BLOCKS: usize = 1_000_000;

/// The heat that each block takes.
pub struct City(Grid<u8>);

/// How many blocks a crucible may go in a straight line.
type Runs = RangeInclusive<usize>;

const ORDINARY: Runs = 1..=3;
const ULTRA: Runs = 4..=10;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Axis {
    Row,
    Column,
}

/// A block where the crucible turns.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Stop {
    at: Point,
    /// `None` at the start, where it may set off either way.
    came_along: Option<Axis>,
}

impl City {
    /// Where each run that turns at `stop` ends, and the heat that it loses.
    fn moves(&self, stop: Stop, runs: &Runs) -> Vec<(Stop, u64)> {
        let mut moves = Vec::new();
        for step in Point::ORIGIN.neighbours4() {
            let came_along = Some(if step.y == 0 { Axis::Row } else { Axis::Column });
            if came_along == stop.came_along {
                continue;
            }
            let mut loss = 0;
            for (length, (at, &block)) in (1..=*runs.end()).zip(self.0.ray(stop.at, step)) {
                loss += u64::from(block);
                if runs.contains(&length) {
                    moves.push((Stop { at, came_along }, loss));
                }
            }
        }
        moves
    }

    /// The route of least loss. The picture follows the search through `visit`.
    fn best_route(&self, runs: &Runs, mut visit: impl FnMut(Point)) -> Result<Route<Stop>> {
        let start = Stop { at: Point::ORIGIN, came_along: None };
        let factory = Point::new(self.0.width() as i64 - 1, self.0.height() as i64 - 1);
        let moves = |&stop: &Stop| {
            visit(stop.at);
            self.moves(stop, runs)
        };
        let route = search::cheapest(start, moves, |stop| stop.at == factory)?;
        Ok(route.ok_or("the crucible cannot stop at the factory")?)
    }
}

/// Reads a rectangle of digits.
#[aoc_generator(day17)]
pub fn parse(input: &str) -> Result<City> {
    let blocks = parse_all(digit_grid, input)?;
    ensure!(blocks.cells().len() <= MOST_BLOCKS, "the city may have {MOST_BLOCKS} blocks");
    Ok(City(blocks))
}

/// The least loss with an ordinary crucible.
#[aoc(day17, part1, plain)]
pub fn part1_plain(city: &City) -> Result<u64> {
    Ok(city.best_route(&ORDINARY, |_| ())?.cost)
}

/// The least loss with an ultra crucible.
#[aoc(day17, part2, plain)]
pub fn part2_plain(city: &City) -> Result<u64> {
    Ok(city.best_route(&ULTRA, |_| ())?.cost)
}

/// Part 1, tuned.
#[aoc(day17, part1)]
pub fn part1(city: &City) -> Result<u64> {
    fast::least_loss(&city.0, &ORDINARY).map_or_else(|| part1_plain(city), Ok)
}

/// Part 2, tuned.
#[aoc(day17, part2)]
pub fn part2(city: &City) -> Result<u64> {
    fast::least_loss(&city.0, &ULTRA).map_or_else(|| part2_plain(city), Ok)
}

day!(
    2023, 17, "Clumsy Crucible",
    lesson: include_str!("../README.md"),
    small: sample::small,
    show: show::frames,
);
