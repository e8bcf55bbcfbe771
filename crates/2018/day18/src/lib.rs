//! # [Settlers of The North Pole](https://adventofcode.com/2018/day/18)
//!
//! Open ground grows trees, trees become lumberyards and lumberyards fall back to open ground, each
//! according to its eight neighbours. What is the land worth after ten minutes, and after a
//! thousand million?
//!
//! **The land soon turns into spirals that repeat, and from then on whole turns of the cycle are
//! skipped.**
//!
//! Techniques: cellular automata, cycle detection, bit sets.
//!
//! Limits: at most 65,536 rows and columns. A repeat must be seen within about 2³⁴ ÷ acres minutes,
//! and at most 2²⁰. The plain solver allows a hundredth of that, and at least ten.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_automata::bit_grid::BitGrid;
use advent_automata::cycle;
use advent_automata::plain::step_grid;
use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;

const FEW_MINUTES: u64 = 10;
const MANY_MINUTES: u64 = 1_000_000_000;

/// Where the trees and the lumberyards are.
#[derive(Clone, PartialEq)]
pub struct Land {
    trees: BitGrid,
    yards: BitGrid,
}

#[derive(Clone, Copy, PartialEq)]
enum Acre {
    Open,
    Trees,
    Yard,
}

impl Land {
    fn acres(&self) -> Grid<Acre> {
        let acre = |at| match (self.trees.get(at), self.yards.get(at)) {
            (true, _) => Acre::Trees,
            (_, true) => Acre::Yard,
            _ => Acre::Open,
        };
        Grid::from_fn(self.trees.width(), self.trees.height(), acre)
    }
}

fn minute_later(acres: &Grid<Acre>) -> Grid<Acre> {
    step_grid(acres, Point::neighbours8, |&acre, near| {
        let count = |kind| near.iter().filter(|&&&other| other == kind).count();
        match acre {
            Acre::Open if count(Acre::Trees) >= 3 => Acre::Trees,
            Acre::Trees if count(Acre::Yard) >= 3 => Acre::Yard,
            Acre::Yard if count(Acre::Yard) == 0 || count(Acre::Trees) == 0 => Acre::Open,
            unchanged => unchanged,
        }
    })
}

/// The state after `minutes`, of which at most `limit` are really taken before a cycle is skipped.
fn skip<S: Clone + PartialEq>(start: S, minutes: u64, limit: u64, step: fn(&S) -> S) -> Result<S> {
    let Ok(last) = cycle::skip(start, minutes, limit, step) else {
        bail!("the land does not repeat within {limit} minutes, the limit at this size");
    };
    Ok(last)
}

fn value_after_plainly(land: &Land, minutes: u64) -> Result<u64> {
    let limit = (land.trees.step_limit() / 100).max(FEW_MINUTES);
    let acres = skip(land.acres(), minutes, limit, minute_later)?;
    let count = |kind| acres.find_all(|&acre| acre == kind).count() as u64;
    Ok(count(Acre::Trees) * count(Acre::Yard))
}

/// Reads a map of open ground (`.`), trees (`|`) and lumberyards (`#`).
#[aoc_generator(day18)]
pub fn parse(input: &str) -> Result<Land> {
    let [trees, yards] = parse_all(BitGrid::parser("`.`, `|` or `#`", *b"|#", b'.'), input)?;
    Ok(Land { trees, yards })
}

/// The land's value after ten minutes.
#[aoc(day18, part1, plain)]
pub fn part1_plain(land: &Land) -> Result<u64> {
    value_after_plainly(land, FEW_MINUTES)
}

/// The land's value after a thousand million minutes.
#[aoc(day18, part2, plain)]
pub fn part2_plain(land: &Land) -> Result<u64> {
    value_after_plainly(land, MANY_MINUTES)
}

/// Part 1, tuned.
#[aoc(day18, part1)]
pub fn part1(land: &Land) -> Result<u64> {
    value_after(land, FEW_MINUTES)
}

/// Part 2, tuned.
#[aoc(day18, part2)]
pub fn part2(land: &Land) -> Result<u64> {
    value_after(land, MANY_MINUTES)
}

/// The acres of trees times the acres of lumberyards, after any number of minutes.
pub fn value_after(land: &Land, minutes: u64) -> Result<u64> {
    let land = skip(land.clone(), minutes, land.trees.step_limit(), fast::minute_later)?;
    Ok(land.trees.population() as u64 * land.yards.population() as u64)
}

day!(
    2018, 18, "Settlers of The North Pole",
    lesson: include_str!("../README.md"),
    small: sample::small,
    show: show::frames,
);
