//! # [Chiton](https://adventofcode.com/2021/day/15)
//!
//! Cross a cave from corner to corner, entering squares whose risks add up to as little as
//! possible. In part 2 the map is one tile of 25, each riskier than those above it and to its left.
//!
//! **The best routes run mostly down and right, so a whole diagonal of totals can be worked out at
//! once.** Squares on one diagonal never touch, so `diagonals` finds each from the two beside it,
//! stepping back only while that improves something. A cave that winds too much for this goes to
//! Dijkstra's search in `plain`, which settles one square at a time.
//!
//! Techniques: Dijkstra, dynamic programming, vector code.
//!
//! Limits: any rectangle of up to 2,000,000 squares, with risks from 1 to 9.

mod diagonals;
mod plain;
mod sample;
#[cfg(test)]
mod tests;

use advent_grid::Grid;
use advent_puzzle::prelude::*;

const MOST_SQUARES: usize = 2_000_000;
const HIGHEST_RISK: u8 = 9;
const TILES: usize = 5;

/// The risk of entering each square.
pub struct Cave(Grid<u8>);

/// Reads rows of risks from 1 to 9.
#[aoc_generator(day15)]
pub fn parse(input: &str) -> Result<Cave> {
    let risk = |byte| matches!(byte, b'1'..=b'9').then(|| byte - b'0');
    let risks = parse_all(Grid::parser("a risk from 1 to 9", risk), input)?;
    ensure!(risks.cells().len() <= MOST_SQUARES, "the cave has more than {MOST_SQUARES} squares");
    Ok(Cave(risks))
}

/// The lowest total risk across the map.
#[aoc(day15, part1)]
pub fn part1(cave: &Cave) -> u32 {
    lowest_total(&cave.0, 1)
}

/// The lowest total risk across five tiles by five.
#[aoc(day15, part2)]
pub fn part2(cave: &Cave) -> u32 {
    lowest_total(&cave.0, TILES)
}

/// Part 1 by Dijkstra's search alone.
#[aoc(day15, part1, plain)]
pub fn part1_plain(cave: &Cave) -> u32 {
    plain::lowest_total(&cave.0, 1)
}

/// Part 2 by Dijkstra's search alone.
#[aoc(day15, part2, plain)]
pub fn part2_plain(cave: &Cave) -> u32 {
    plain::lowest_total(&cave.0, TILES)
}

fn lowest_total(tile: &Grid<u8>, tiles: usize) -> u32 {
    diagonals::lowest_total(tile, tiles).unwrap_or_else(|| plain::lowest_total(tile, tiles))
}

day!(2021, 15, "Chiton");
