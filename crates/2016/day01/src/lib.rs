//! # [No Time for a Taxicab](https://adventofcode.com/2016/day/1)
//!
//! Follow a list of turns and distances through a grid of streets. How far from the start do you
//! end? And how far is the first corner that you pass twice?
//!
//! **Walk one block at a time, and keep a set of the corners that you have passed.**
//!
//! Techniques: hashing, simulation, geometry.
//!
//! Limits: a distance fits 32 bits. Part 2 takes at most 20,000 legs, and its plain solver walks up
//! to 5 million blocks.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use advent_algo::Budget;
use advent_grid::{Direction, Point};
use advent_puzzle::prelude::*;

const MOST_LEGS: usize = 20_000;
const MOST_BLOCKS: u64 = 5_000_000;
const NEVER_TWICE: &str = "no corner is passed twice";

/// A quarter turn, with 1 for right and -1 for left, and then a walk.
pub struct Leg {
    turn: i64,
    blocks: u32,
}

/// The heading and the length of each leg.
fn headings(legs: &[Leg]) -> impl Iterator<Item = (Direction, u32)> {
    legs.iter().scan(Direction::Up, |heading, leg| {
        *heading = heading.turn(leg.turn);
        Some((*heading, leg.blocks))
    })
}

/// Reads the legs, with commas between them.
#[aoc_generator(day1)]
pub fn parse(input: &str) -> Result<Vec<Leg>> {
    let turn = one_byte("`L` or `R`", |byte| match byte {
        b'L' => Some(-1),
        b'R' => Some(1),
        _ => None,
    });
    parse_all(separated(", ", (turn, number).map(|(turn, blocks)| Leg { turn, blocks })), input)
}

/// The distance to the end of the walk.
#[aoc(day1, part1)]
pub fn part1(legs: &[Leg]) -> u64 {
    let moves = headings(legs).map(|(heading, blocks)| heading.step() * i64::from(blocks));
    moves.fold(Point::ORIGIN, |corner, way| corner + way).manhattan(Point::ORIGIN)
}

/// The distance to the first corner that is passed twice.
#[aoc(day1, part2, plain)]
pub fn part2_plain(legs: &[Leg]) -> Result<u64> {
    let (mut corner, mut passed) = (Point::ORIGIN, HashSet::from([Point::ORIGIN]));
    let mut budget = Budget::new(MOST_BLOCKS).counting("blocks");
    for (heading, blocks) in headings(legs) {
        for _ in 0..blocks {
            budget.spend(1)?;
            corner += heading;
            if !passed.insert(corner) {
                return Ok(corner.manhattan(Point::ORIGIN));
            }
        }
    }
    bail!("{NEVER_TWICE}")
}

/// Part 2, for legs of any length.
#[aoc(day1, part2)]
pub fn part2(legs: &[Leg]) -> Result<u64> {
    ensure!(legs.len() <= MOST_LEGS, "there are {} legs; the limit is {MOST_LEGS}", legs.len());
    Ok(fast::first_passed_twice(legs).ok_or(NEVER_TWICE)?.manhattan(Point::ORIGIN))
}

day!(2016, 1, "No Time for a Taxicab", lesson: include_str!("../README.md"), small: sample::small);
