//! # [Rope Bridge](https://adventofcode.com/2022/day/9)
//!
//! The head of a rope is dragged about, and each knot follows the one before it. How many squares
//! does the tail visit, on a rope of two knots and on one of ten?
//!
//! **A knot's steps depend only on the steps of the knot before it, so work out one knot at a
//! time.** Its slack and its leader's step are each one of nine offsets, which makes a small table.
//!
//! Techniques: simulation, hashing.
//!
//! Limits: the head takes at most 5,000,000 steps.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::array::from_fn;
use std::iter::repeat_n;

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

/// One of the nine offsets of at most a square, numbered row by row.
#[derive(Clone, Copy, PartialEq)]
struct Nudge(u8);

impl Nudge {
    const NONE: Self = Self(4);

    fn new(offset: Point) -> Self {
        Self((3 * offset.y + offset.x + 4) as u8)
    }

    fn offset(self) -> Point {
        Point::new(i64::from(self.0 % 3) - 1, i64::from(self.0 / 3) - 1)
    }
}

/// The step that a knot takes when its leader is `gap` away.
fn catch_up(gap: Point) -> Point {
    if gap.chebyshev(Point::ORIGIN) > 1 { gap.signum() } else { Point::ORIGIN }
}

fn visited_by_tail(motions: &[Motion], knots: usize) -> usize {
    // For the leader's step and the slack, the knot's step and the new slack.
    let rules: [[_; 9]; 9] = from_fn(|pull| {
        from_fn(|slack| {
            let gap = Nudge(pull as u8).offset() + Nudge(slack as u8).offset();
            (Nudge::new(catch_up(gap)), Nudge::new(gap - catch_up(gap)))
        })
    });
    let mut steps = Vec::new();
    for motion in motions {
        steps.extend(repeat_n(Nudge::new(motion.direction.step()), motion.steps as usize));
    }
    for _ in 1..knots {
        let (mut slack, mut taken) = (Nudge::NONE, 0);
        for index in 0..steps.len() {
            let (step, new_slack) = rules[usize::from(steps[index].0)][usize::from(slack.0)];
            (steps[taken], slack) = (step, new_slack);
            taken += usize::from(step != Nudge::NONE);
        }
        steps.truncate(taken);
    }
    // Rows are longer than any walk, so one number names a square.
    let strides: [_; 9] =
        from_fn(|step| Nudge(step as u8).offset()).map(|by| by.x + by.y * 2 * MOST_STEPS as i64);
    let (mut visited, mut tail) = (FxHashSet::from_iter([0]), 0);
    visited.reserve(2 * steps.len());
    for step in steps {
        tail += strides[usize::from(step.0)];
        visited.insert(tail);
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
#[aoc(day9, part1)]
pub fn part1(motions: &[Motion]) -> usize {
    visited_by_tail(motions, SHORT)
}

/// The squares that the tenth knot visits.
#[aoc(day9, part2)]
pub fn part2(motions: &[Motion]) -> usize {
    visited_by_tail(motions, LONG)
}

day!(2022, 9, "Rope Bridge", show: show::frames);
