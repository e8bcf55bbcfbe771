//! # [Settlers of The North Pole](https://adventofcode.com/2018/day/18)
//!
//! Open ground grows trees, trees become lumberyards and lumberyards fall back to open ground, each
//! according to its eight neighbours. What is the land worth after ten minutes, and after a
//! thousand million?
//!
//! **The land soon turns into spirals that repeat, and from then on whole turns of the cycle are
//! skipped.** Trees and yards are a grid of bits each.
//!
//! Techniques: cellular automata, cycle detection, bit sets.
//!
//! Limits: at most 65,536 rows and columns. A repeat must be seen within about 2³⁴ ÷ acres minutes,
//! and at most 2²⁰.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_automata::bit_grid::{Around, BitGrid, BitRule};
use advent_automata::cycle;
use advent_puzzle::prelude::*;

/// The lumber collection area.
#[derive(Clone, PartialEq)]
pub struct Land {
    trees: BitGrid,
    yards: BitGrid,
}

/// Reads a map of open ground (`.`), trees (`|`) and lumberyards (`#`).
#[aoc_generator(day18)]
pub fn parse(input: &str) -> Result<Land> {
    let [trees, yards] = parse_all(BitGrid::parser("`.`, `|` or `#`", *b"|#", b'.'), input)?;
    Ok(Land { trees, yards })
}

/// The land's value after ten minutes.
#[aoc(day18, part1)]
pub fn part1(land: &Land) -> Result<u64> {
    value_after(land, 10)
}

/// The land's value after a thousand million minutes.
#[aoc(day18, part2)]
pub fn part2(land: &Land) -> Result<u64> {
    value_after(land, 1_000_000_000)
}

/// The acres of trees times the acres of lumberyards, after any number of minutes.
pub fn value_after(land: &Land, minutes: u64) -> Result<u64> {
    let limit = land.trees.step_limit();
    let Ok(land) = cycle::skip(land.clone(), minutes, limit, Land::minute_later) else {
        bail!("the land does not repeat within {limit} minutes, the limit at this size");
    };
    Ok(land.trees.population() as u64 * land.yards.population() as u64)
}

impl Land {
    fn minute_later(&self) -> Self {
        let [trees, yards] = Magic.step([&self.trees, &self.yards]);
        Self { trees, yards }
    }
}

struct Magic;

impl BitRule<2, 2> for Magic {
    #[inline(always)]
    fn next<A: Around>(&self, [trees, yards]: [A; 2]) -> [A::Bits; 2] {
        let (trees_near, yards_near) = (trees.neighbours(), yards.neighbours());
        let grown = !(trees.here() | yards.here()) & trees_near.at_least(3);
        let felled = trees.here() & yards_near.at_least(3);
        let working = yards.here() & trees_near.at_least(1) & yards_near.at_least(1);
        [trees.here() & !felled | grown, felled | working]
    }
}

day!(2018, 18, "Settlers of The North Pole", show: show::frames);
