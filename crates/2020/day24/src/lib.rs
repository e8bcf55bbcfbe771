//! # [Lobby Layout](https://adventofcode.com/2020/day/24)
//!
//! Each line walks across a floor of red hexagons and flips the tile where it ends, so a tile is
//! green when an odd number of walks end on it. Then the tiles flip daily, by their neighbours.
//!
//! **Give each hexagon two coordinates, and the floor is a set of green tiles that follows a rule
//! like Conway's Life.** [`HexWorld`] steps the same rule as rows of bits.
//!
//! Techniques: hex grids, cellular automata, bit sets.
//!
//! Limits: the parameter `steps` sets the days of part 2, up to 1,000. A floor that is spread out
//! has the memory limit of the `life` command. The plain solver steps at most 50 million green
//! tiles in all.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_automata::{HexWorld, Rule, plain};
use advent_grid::hex::{self, Hex};
use advent_puzzle::prelude::*;
use rustc_hash::FxHashSet;

/// Counts are of green neighbours.
const EXHIBIT: Rule = Rule::new().born(&[2]).survives(&[1, 2]);
const DAYS: Param<u32> = Param::new("steps", 100, 0..=1000);
const MOST_TILES: u64 = 50_000_000;

/// Reads one walk a line, and gives the green tiles.
#[aoc_generator(day24)]
pub fn parse(input: &str) -> Result<HexWorld> {
    parse_all(lines(hex::walk), input).map(HexWorld::by_toggling)
}

/// The green tiles after the walks.
#[aoc(day24, part1)]
pub fn part1(floor: &HexWorld) -> usize {
    floor.population()
}

/// The green tiles after 100 days.
#[aoc(day24, part2, plain)]
pub fn part2_plain(floor: &HexWorld) -> Result<usize> {
    let mut green: FxHashSet<Hex> = floor.cells().into_iter().collect();
    let mut budget = Budget::new(MOST_TILES).counting("green tiles over all the days");
    for _ in 0..DAYS.get() {
        budget.spend(green.len() as u64)?;
        green = plain::step_set(&green, Hex::neighbours, |is_green, count| {
            EXHIBIT.next(is_green, count)
        });
    }
    Ok(green.len())
}

/// Part 2, tuned.
#[aoc(day24, part2)]
pub fn part2(floor: &HexWorld) -> Result<usize> {
    green_after(floor, DAYS.get())
}

/// The green tiles after any number of days.
pub fn green_after(floor: &HexWorld, days: u32) -> Result<usize> {
    let mut floor = floor.clone().under(EXHIBIT);
    floor.advance(days.into())?;
    Ok(floor.population())
}

day!(
    2020, 24, "Lobby Layout",
    lesson: include_str!("../README.md"),
    small: sample::small,
    params: &[&DAYS],
    show: show::frames,
);
