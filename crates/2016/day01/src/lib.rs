//! # [No Time for a Taxicab](https://adventofcode.com/2016/day/1)
//!
//! Follow a list of turns and distances through a grid of streets. How far from the start do you
//! end? And how far is the first corner that you pass twice?
//!
//! **Each leg of the walk is a thin rectangle, so it meets an earlier one where the two overlap.**
//! That costs the same however long the legs are.
//!
//! Techniques: geometry.
//!
//! Limits: a distance fits 32 bits, and part 2 takes at most 20,000 legs.

mod sample;
#[cfg(test)]
mod tests;

use advent_grid::{Bounds, Direction, Point};
use advent_puzzle::prelude::*;

const MOST_LEGS: usize = 20_000;

/// A quarter turn, with 1 for right and -1 for left, and then a walk.
pub struct Leg {
    turn: i64,
    blocks: u32,
}

/// The first and the last corner that each leg brings you to.
fn stretches(legs: &[Leg]) -> impl Iterator<Item = (Point, Point)> {
    let (mut corner, mut heading) = (Point::ORIGIN, Direction::Up);
    legs.iter().filter_map(move |leg| {
        heading = heading.turn(leg.turn);
        let first = corner + heading;
        corner += heading.step() * i64::from(leg.blocks);
        (leg.blocks > 0).then_some((first, corner))
    })
}

/// The first corner of `earlier` that a stretch comes to.
fn meeting(first: Point, stretch: Bounds, Bounds { min, max }: Bounds) -> Option<Point> {
    let nearest = Point::new(first.x.clamp(min.x, max.x), first.y.clamp(min.y, max.y));
    stretch.contains(nearest).then_some(nearest)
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
    stretches(legs).last().map_or(0, |(_, end)| end.manhattan(Point::ORIGIN))
}

/// The distance to the first corner that is passed twice.
#[aoc(day1, part2)]
pub fn part2(legs: &[Leg]) -> Result<u64> {
    ensure!(legs.len() <= MOST_LEGS, "there are {} legs; the limit is {MOST_LEGS}", legs.len());
    let mut passed = vec![Bounds { min: Point::ORIGIN, max: Point::ORIGIN }];
    for (first, last) in stretches(legs) {
        let stretch = Bounds { min: first, max: first }.including(last);
        let meetings = passed.iter().filter_map(|&earlier| meeting(first, stretch, earlier));
        if let Some(corner) = meetings.min_by_key(|corner| corner.manhattan(first)) {
            return Ok(corner.manhattan(Point::ORIGIN));
        }
        passed.push(stretch);
    }
    bail!("no corner is passed twice")
}

day!(2016, 1, "No Time for a Taxicab");
