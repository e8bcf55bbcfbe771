//! # [Conway Cubes](https://adventofcode.com/2020/day/17)
//!
//! A flat slice of cubes runs six cycles of Conway's Life, first in three dimensions and then in
//! four.
//!
//! **Keep the active cubes in a set, and let each add 1 to the count of each of its neighbours.**
//! The same code serves any number of dimensions.
//!
//! Techniques: cellular automata, hashing, bit sets.
//!
//! Limits: the slice's sides are at most 500. The plain solver steps at most 1,000,000 active cubes
//! in all.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use advent_algo::Budget;
use advent_automata::plain::step_set;
use advent_automata::{Rule, Space};
use advent_grid::{Grid, PointN};
use advent_puzzle::prelude::*;

const CYCLES: u64 = 6;
const LONGEST_SIDE: usize = 500;
const MOST_CUBES: u64 = 1_000_000;

fn boot<const DIMENSIONS: usize>(slice: &Grid<bool>) -> Result<usize> {
    let mut active: HashSet<_> =
        slice.find_all(|&on| on).map(PointN::<DIMENSIONS>::in_plane).collect();
    let mut budget = Budget::new(MOST_CUBES).counting("active cubes");
    for _ in 0..CYCLES {
        budget.spend(active.len() as u64)?;
        active = step_set(&active, PointN::neighbours, |on, count| count == 3 || on && count == 2);
    }
    Ok(active.len())
}

/// Reads the slice, with `#` for an active cube.
#[aoc_generator(day17)]
pub fn parse(input: &str) -> Result<Grid<bool>> {
    let slice = parse_all(bool_grid, input)?;
    let side = slice.width().max(slice.height());
    ensure!(side <= LONGEST_SIDE, "the slice has a side of {side}; the limit is {LONGEST_SIDE}");
    Ok(slice)
}

/// The active cubes after booting in three dimensions.
#[aoc(day17, part1, plain)]
pub fn part1_plain(slice: &Grid<bool>) -> Result<usize> {
    boot::<3>(slice)
}

/// The active cubes after booting in four dimensions.
#[aoc(day17, part2, plain)]
pub fn part2_plain(slice: &Grid<bool>) -> Result<usize> {
    boot::<4>(slice)
}

/// Part 1, on the shared engine, which steps only one of each set of mirrored slices.
#[aoc(day17, part1)]
pub fn part1(slice: &Grid<bool>) -> usize {
    Space::<3>::flat(slice).evolve(Rule::LIFE, CYCLES).population()
}

/// Part 2, on the same engine.
#[aoc(day17, part2)]
pub fn part2(slice: &Grid<bool>) -> usize {
    Space::<4>::flat(slice).evolve(Rule::LIFE, CYCLES).population()
}

day!(
    2020, 17, "Conway Cubes",
    lesson: include_str!("../README.md"),
    small: sample::small,
    show: show::frames,
);
