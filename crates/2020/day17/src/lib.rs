//! # [Conway Cubes](https://adventofcode.com/2020/day/17)
//!
//! A flat slice of cubes runs six cycles of Conway's Life, first in three dimensions and then in
//! four.
//!
//! **What starts flat stays symmetric in the added axes, so only one of each set of equal slices is
//! stepped.** [`Space::flat`] does that in any number of dimensions.
//!
//! Techniques: cellular automata, bit sets.
//!
//! Limits: the slice's sides are at most 500.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_automata::{Rule, Space};
use advent_grid::Grid;
use advent_puzzle::prelude::*;

const CYCLES: u64 = 6;
const LONGEST_SIDE: usize = 500;

/// Reads the slice, with `#` for an active cube.
#[aoc_generator(day17)]
pub fn parse(input: &str) -> Result<Grid<bool>> {
    let slice = parse_all(bool_grid, input)?;
    let side = slice.width().max(slice.height());
    ensure!(side <= LONGEST_SIDE, "the slice has a side of {side}; the limit is {LONGEST_SIDE}");
    Ok(slice)
}

/// The active cubes after booting in three dimensions.
#[aoc(day17, part1)]
pub fn part1(slice: &Grid<bool>) -> usize {
    boot::<3>(slice)
}

/// The active cubes after booting in four dimensions.
#[aoc(day17, part2)]
pub fn part2(slice: &Grid<bool>) -> usize {
    boot::<4>(slice)
}

fn boot<const DIMENSIONS: usize>(slice: &Grid<bool>) -> usize {
    Space::<DIMENSIONS>::flat(slice).evolve(Rule::LIFE, CYCLES).population()
}

day!(2020, 17, "Conway Cubes", show: show::frames);
