//! # [Rope Bridge](https://adventofcode.com/2022/day/9)
//!
//! The head of a rope is dragged about, and each knot follows the one before it. How many squares
//! does the tail visit, on a rope of two knots and on one of ten?
//!
//! **A knot that stays put leaves all those behind it at rest, so most steps move only a few.**
//!
//! Techniques: simulation, hashing.
//!
//! Limits: the head takes at most 5,000,000 steps.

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

struct Rope<const KNOTS: usize> {
    /// The head comes first.
    knots: [Point; KNOTS],
    visited: FxHashSet<Point>,
}

impl<const KNOTS: usize> Rope<KNOTS> {
    fn new() -> Self {
        Self { knots: [Point::ORIGIN; KNOTS], visited: FxHashSet::from_iter([Point::ORIGIN]) }
    }

    fn pull(&mut self, direction: Direction) {
        self.knots[0] += direction.step();
        for knot in 1..KNOTS {
            let gap = self.knots[knot - 1] - self.knots[knot];
            if (-1..=1).contains(&gap.x) && (-1..=1).contains(&gap.y) {
                return;
            }
            self.knots[knot] += gap.signum();
        }
        self.visited.insert(self.knots[KNOTS - 1]);
    }
}

fn visited_by_tail<const KNOTS: usize>(motions: &[Motion]) -> usize {
    let mut rope = Rope::<KNOTS>::new();
    rope.visited.reserve(2 * motions.len());
    for motion in motions {
        (0..motion.steps).for_each(|_| rope.pull(motion.direction));
    }
    rope.visited.len()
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
    visited_by_tail::<SHORT>(motions)
}

/// The squares that the tenth knot visits.
#[aoc(day9, part2)]
pub fn part2(motions: &[Motion]) -> usize {
    visited_by_tail::<LONG>(motions)
}

day!(2022, 9, "Rope Bridge", show: show::frames);
