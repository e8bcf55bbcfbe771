//! # [Like a Rogue](https://adventofcode.com/2016/day/18)
//!
//! Each row of a floor follows from the one above: a tile is a trap when exactly one of its two
//! diagonal neighbours there is, and the walls are safe. Count the safe tiles in 40 rows, and in
//! 400,000.
//!
//! **Only the row above matters, so keep one row and a running count.**
//!
//! Techniques: cellular automata, simulation, vector code.
//!
//! Limits: at most 100,000 tiles in a row, and 40 billion in a floor.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::iter::successors;

use advent_puzzle::prelude::*;

const ROWS: Param<u32> = Param::per_part("rows", [40, 400_000], 1..=100_000_000);
const WIDEST_ROW: usize = 100_000;
const MOST_TILES: u64 = 40_000_000_000;

/// A row of tiles.
#[derive(Clone, Debug)]
pub struct Row {
    traps: Vec<bool>,
}

impl Row {
    fn next(&self) -> Self {
        let is_trap = |x: usize| self.traps.get(x) == Some(&true);
        let below = |x: usize| is_trap(x.wrapping_sub(1)) != is_trap(x + 1);
        Self { traps: (0..self.traps.len()).map(below).collect() }
    }
}

/// Reads the first row, with `^` for a trap.
#[aoc_generator(day18)]
pub fn parse(input: &str) -> Result<Row> {
    let tiles = parse_all(run_of("`^` or `.`", |byte| matches!(byte, b'^' | b'.')), input)?;
    let width = tiles.len();
    ensure!(width <= WIDEST_ROW, "the row has {width} tiles; the limit is {WIDEST_ROW}");
    Ok(Row { traps: tiles.bytes().map(|tile| tile == b'^').collect() })
}

fn floor_size(first: &Row, rows: u32) -> Result<u64> {
    let tiles = first.traps.len() as u64 * u64::from(rows);
    ensure!(tiles <= MOST_TILES, "the floor has {tiles} tiles; the limit is {MOST_TILES}");
    Ok(tiles)
}

/// The safe tiles in a floor of this many rows, the first included.
fn safe_tiles_row_by_row(first: &Row, rows: u32) -> Result<u64> {
    floor_size(first, rows)?;
    let floor = successors(Some(first.clone()), |row| Some(row.next())).take(rows as usize);
    Ok(floor.flat_map(|row| row.traps).map(|is_trap| u64::from(!is_trap)).sum())
}

/// The safe tiles in 40 rows.
#[aoc(day18, part1, plain)]
pub fn part1_plain(first: &Row) -> Result<u64> {
    safe_tiles_row_by_row(first, ROWS.part1())
}

/// The safe tiles in 400,000 rows.
#[aoc(day18, part2, plain)]
pub fn part2_plain(first: &Row) -> Result<u64> {
    safe_tiles_row_by_row(first, ROWS.part2())
}

/// The safe tiles in a floor of this many rows, tuned.
pub fn safe_tiles(first: &Row, rows: u32) -> Result<u64> {
    Ok(floor_size(first, rows)? - fast::count_traps(&first.traps, rows as usize))
}

/// Part 1, tuned.
#[aoc(day18, part1)]
pub fn part1(first: &Row) -> Result<u64> {
    safe_tiles(first, ROWS.part1())
}

/// Part 2, tuned.
#[aoc(day18, part2)]
pub fn part2(first: &Row) -> Result<u64> {
    safe_tiles(first, ROWS.part2())
}

day!(
    2016, 18, "Like a Rogue",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
    params: &[&ROWS],
);
