//! # [Rope Bridge](https://adventofcode.com/2022/day/9)
//!
//! The head of a rope is dragged about, and each knot follows the one before it. How many squares
//! does the tail visit, on a rope of two knots and on one of ten?
//!
//! **Move the head one square at a time. Each knot that no longer touches the one before it takes
//! one step towards it along each axis.**
//!
//! Techniques: simulation, hashing.
//!
//! Limits: the head takes at most 5,000,000 steps.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_grid::{Direction, Point};
use advent_puzzle::prelude::*;
use nom::sequence::separated_pair;
use rustc_hash::FxHashSet;

const MOST_STEPS: u64 = 5_000_000;
const SHORT: usize = 2;
const LONG: usize = 10;

/// A straight run of the head.
pub struct Motion {
    direction: Direction,
    steps: u32,
}

/// The step that a knot takes when its leader is `gap` away.
fn catch_up(gap: Point) -> Point {
    if gap.chebyshev(Point::ORIGIN) > 1 { gap.signum() } else { Point::ORIGIN }
}

/// Moves the head one square, and lets each knot follow in turn.
fn pull(rope: &mut [Point], direction: Direction) {
    rope[0] += direction;
    for knot in 1..rope.len() {
        let gap = rope[knot - 1] - rope[knot];
        rope[knot] += catch_up(gap);
    }
}

fn visited_by_tail(motions: &[Motion], knots: usize) -> usize {
    let mut rope = vec![Point::ORIGIN; knots];
    let mut visited = FxHashSet::from_iter([Point::ORIGIN]);
    for motion in motions {
        for _ in 0..motion.steps {
            pull(&mut rope, motion.direction);
            visited.insert(rope[knots - 1]);
        }
    }
    visited.len()
}

/// Reads one motion a line.
#[aoc_generator(day9)]
pub fn parse(input: &str) -> Result<Vec<Motion>> {
    let direction = one_byte("`U`, `D`, `L` or `R`", Direction::from_udlr);
    let motion = separated_pair(direction, literal(" "), number);
    let motions =
        parse_all(lines(motion.map(|(direction, steps)| Motion { direction, steps })), input)?;
    let steps: u64 = motions.iter().map(|motion| u64::from(motion.steps)).sum();
    ensure!(steps <= MOST_STEPS, "the head takes {steps} steps; the limit is {MOST_STEPS}");
    Ok(motions)
}

/// The squares that the second knot visits.
#[aoc(day9, part1, plain)]
pub fn part1_plain(motions: &[Motion]) -> usize {
    visited_by_tail(motions, SHORT)
}

/// The squares that the tenth knot visits.
#[aoc(day9, part2, plain)]
pub fn part2_plain(motions: &[Motion]) -> usize {
    visited_by_tail(motions, LONG)
}

/// Part 1, tuned.
#[aoc(day9, part1)]
pub fn part1(motions: &[Motion]) -> usize {
    fast::visited_by_tail(motions, SHORT)
}

/// Part 2, tuned.
#[aoc(day9, part2)]
pub fn part2(motions: &[Motion]) -> usize {
    fast::visited_by_tail(motions, LONG)
}

day!(
    2022, 9, "Rope Bridge",
    lesson: include_str!("../README.md"),
    small: sample::small,
    show: show::frames,
);
