//! # [Clumsy Crucible](https://adventofcode.com/2023/day/17)
//!
//! Steer a crucible across a city for the least loss of heat. It must turn after at most three
//! blocks, and in part 2 after four to ten.
//!
//! **Take a whole straight run as one move, so that a state is only a block and the axis by which
//! it was reached.** Dijkstra's search solves that. Sweeping up and down the city, improving whole
//! rows at once until nothing changes, solves it sooner.
//!
//! Techniques: Dijkstra, dynamic programming, vector code.
//!
//! Limits: the city has up to a million blocks.

mod sample;
mod show;
mod sweep;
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

/// A block, and whether the crucible came along its row. At the start it has come by neither axis.
type Stop = (Point, Option<bool>);

impl City {
    fn moves(&self, (at, by_row): Stop, runs: &Runs) -> Vec<(Stop, u64)> {
        let mut moves = Vec::with_capacity(2 * runs.end());
        for step in
            Point::ORIGIN.neighbours4().into_iter().filter(|step| by_row != Some(step.y == 0))
        {
            let mut loss = 0;
            for length in 1..=*runs.end() {
                let to = at + step * length as i64;
                let Some(&block) = self.0.get(to) else { break };
                loss += u64::from(block);
                moves.extend(runs.contains(&length).then_some(((to, Some(step.y == 0)), loss)));
            }
        }
        moves
    }

    /// The best route. `visit` sees each stop that the search goes on from, cheapest first.
    fn search(&self, runs: &Runs, mut visit: impl FnMut(Point)) -> Result<Route<Stop>> {
        let factory = Point::new(self.0.width() as i64 - 1, self.0.height() as i64 - 1);
        let moves = |&stop: &Stop| {
            visit(stop.0);
            self.moves(stop, runs)
        };
        let route = search::cheapest((Point::ORIGIN, None), moves, |stop| stop.0 == factory)?;
        Ok(route.ok_or("the crucible cannot stop at the factory")?)
    }

    fn least_loss(&self, runs: &Runs) -> Result<u64> {
        sweep::least_loss(&self.0, runs).map_or_else(|| Ok(self.search(runs, |_| ())?.cost), Ok)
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
#[aoc(day17, part1)]
pub fn part1(city: &City) -> Result<u64> {
    city.least_loss(&ORDINARY)
}

/// The least loss with an ultra crucible.
#[aoc(day17, part2)]
pub fn part2(city: &City) -> Result<u64> {
    city.least_loss(&ULTRA)
}

/// Part 1 by Dijkstra's search.
#[aoc(day17, part1, plain)]
pub fn part1_plain(city: &City) -> Result<u64> {
    Ok(city.search(&ORDINARY, |_| ())?.cost)
}

/// Part 2 by Dijkstra's search.
#[aoc(day17, part2, plain)]
pub fn part2_plain(city: &City) -> Result<u64> {
    Ok(city.search(&ULTRA, |_| ())?.cost)
}

day!(2023, 17, "Clumsy Crucible", show: show::frames);
