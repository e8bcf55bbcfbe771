//! # [Lobby Layout](https://adventofcode.com/2020/day/24)
//!
//! Each line walks across a floor of red hexagons and flips the tile where it ends, so a tile is
//! green when an odd number of walks end on it. Then the tiles flip daily, by their neighbours.
//!
//! **The floor is Life on six neighbours, stepped as rows of bits.** [`HexWorld`] takes 512 tiles
//! at a time.
//!
//! Techniques: cellular automata, hex grids, bit sets.
//!
//! Limits: a floor that is spread out has the memory limit of the `life` command.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_automata::{HexWorld, Rule, plain};
use advent_grid::hex::{self, Hex};
use advent_puzzle::prelude::*;
use rustc_hash::FxHashSet;

/// Counts are of green neighbours.
const EXHIBIT: Rule = Rule::new().born(&[2]).survives(&[1, 2]);
const DAYS: u32 = 100;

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
#[aoc(day24, part2)]
pub fn part2(floor: &HexWorld) -> Result<usize> {
    green_after(floor, DAYS)
}

/// The green tiles after any number of days.
pub fn green_after(floor: &HexWorld, days: u32) -> Result<usize> {
    let mut floor = floor.clone().under(EXHIBIT);
    floor.advance(days.into()).map_err(Error::other)?;
    Ok(floor.population())
}

#[aoc(day24, part2, plain)]
fn part2_plain(floor: &HexWorld) -> usize {
    let mut green: FxHashSet<Hex> = floor.cells().into_iter().collect();
    for _ in 0..DAYS {
        green = plain::step_set(&green, Hex::neighbours, |is_green, count| {
            EXHIBIT.next(is_green, count)
        });
    }
    green.len()
}

day!(2020, 24, "Lobby Layout", show: show::frames);
