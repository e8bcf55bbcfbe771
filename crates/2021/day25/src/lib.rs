//! # [Sea Cucumber](https://adventofcode.com/2021/day/25)
//!
//! Two herds shuffle over a sea floor whose opposite edges are joined. In each step all of the
//! east-facing herd move that have a free square ahead, and then all of the south-facing herd do.
//! When do they jam?
//!
//! **Work out each herd's next places from an untouched copy of the floor.** Herds that never jam
//! must come back to an earlier state, and are refused when they do.
//!
//! Techniques: cellular automata, bit sets, cycle detection, vector code.
//!
//! Limits: at most 65,536 rows and columns. The herds must stop within 2³⁴ ÷ squares steps (2²⁹ ÷
//! squares for the plain solver), and at most 2²⁰. Herds that repeat are an error.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_automata::bit_grid::BitGrid;
use advent_automata::cycle;
use advent_grid::{Direction, Point};
use advent_puzzle::prelude::*;

/// Squares times steps.
const MOST_PLAIN_WORK: u64 = 1 << 29;

/// Where the two herds are.
#[derive(Clone, PartialEq)]
pub struct Herds {
    east: BitGrid,
    south: BitGrid,
}

/// Where `herd` is after each member that can has taken one step `ahead`.
fn shuffled(herd: &BitGrid, others: &BitGrid, ahead: Point) -> BitGrid {
    let size = Point::new(herd.width() as i64, herd.height() as i64);
    let is_free = |at: Point| !herd.get(at) && !others.get(at);
    BitGrid::from_fn(herd.width(), herd.height(), |at| {
        let is_blocked = herd.get(at) && !is_free((at + ahead) % size);
        is_blocked || (is_free(at) && herd.get((at - ahead) % size))
    })
}

impl Herds {
    fn step(&self) -> Self {
        let east = shuffled(&self.east, &self.south, Direction::Right.step());
        let south = shuffled(&self.south, &east, Direction::Down.step());
        Self { east, south }
    }

    fn first_still_step(&self, limit: u64, step: impl FnMut(&Self) -> Self) -> Result<u64> {
        match cycle::settle(self.clone(), limit, step) {
            Ok((_, moving_steps)) => Ok(moving_steps + 1),
            Err(cycle::Error::Oscillates { period }) => {
                bail!("the herds never stop: they repeat every {period} steps")
            }
            Err(_) => bail!("the herds do not stop within {limit} steps, the limit at this size"),
        }
    }
}

/// Reads a map of `>`, `v` and `.`.
#[aoc_generator(day25)]
pub fn parse(input: &str) -> Result<Herds> {
    let [east, south] = parse_all(BitGrid::parser("`>`, `v` or `.`", *b">v", b'.'), input)?;
    Ok(Herds { east, south })
}

/// The first step in which nobody moves.
#[aoc(day25, part1, plain)]
pub fn part1_plain(herds: &Herds) -> Result<u64> {
    let squares = (herds.east.width() * herds.east.height()) as u64;
    herds.first_still_step(herds.east.step_limit().min(MOST_PLAIN_WORK / squares), Herds::step)
}

/// Part 1, tuned.
#[aoc(day25, part1)]
pub fn part1(herds: &Herds) -> Result<u64> {
    herds.first_still_step(herds.east.step_limit(), fast::step)
}

day!(
    2021, 25, "Sea Cucumber",
    lesson: include_str!("../README.md"),
    small: sample::small,
    show: show::frames,
);
