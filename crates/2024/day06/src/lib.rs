//! # [Guard Gallivant](https://adventofcode.com/2024/day/6)
//!
//! A guard walks straight on and turns right at each obstacle. Count the squares that she covers
//! before she leaves, and the places where one more obstacle would trap her in a loop.
//!
//! **Try an obstacle on each square of her route, and walk again. She is trapped if she makes the
//! same turn twice.**
//!
//! Techniques: simulation, cycle detection, grids, graphs.
//!
//! Limits: any rectangle up to 1,000 on a side, which the guard must leave. The plain solver takes
//! at most 1,000,000,000 steps.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_algo::Budget;
use advent_grid::{Direction, Grid, Point};
use advent_puzzle::prelude::*;
use itertools::Itertools;

const LONGEST_SIDE: usize = 1000;
const MOST_STEPS: u64 = 1_000_000_000;
const OBSTACLE: u8 = b'#';

/// The map, and where the guard starts.
pub struct Lab {
    map: Grid<u8>,
    start: Guard,
    approaches: OnceCell<Option<Vec<Guard>>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Guard {
    at: Point,
    facing: Direction,
}

impl Guard {
    fn ahead(self) -> Point {
        self.at + self.facing
    }

    /// The guard after one step or turn, unless she has left.
    #[inline]
    fn moved(self, map: &Grid<u8>) -> Option<Self> {
        Some(match *map.get(self.ahead())? {
            OBSTACLE => Self { facing: self.facing.turn_right(), ..self },
            _ => Self { at: self.ahead(), ..self },
        })
    }

    /// The first turn that she makes for a second time, if any, and the steps that it took to tell.
    fn repeated_turn(self, map: &Grid<u8>) -> (Option<Self>, u64) {
        let mut steps = 0;
        let patrol = std::iter::successors(Some(self), |guard| {
            steps += 1;
            guard.moved(map)
        });
        let turns = patrol.filter(|guard| map.get(guard.ahead()) == Some(&OBSTACLE));
        let repeated = turns.duplicates().next();
        (repeated, steps)
    }
}

impl Lab {
    /// The guard as she is about to enter each square for the first time.
    fn approaches(&self) -> Result<&[Guard]> {
        let approaches = self.approaches.get_or_init(|| self.walk());
        Ok(approaches.as_ref().ok_or("the guard walks in a loop and never leaves")?)
    }

    fn walk(&self) -> Option<Vec<Guard>> {
        let mut is_visited = self.map.map(|_| false);
        is_visited[self.start.at] = true;
        let (mut guard, mut approaches) = (self.start, Vec::new());
        // With more moves than there are squares and directions, one must repeat.
        for _ in 0..=4 * self.map.cells().len() {
            let Some(next) = guard.moved(&self.map) else { return Some(approaches) };
            if !std::mem::replace(&mut is_visited[next.at], true) {
                approaches.push(guard);
            }
            guard = next;
        }
        None
    }
}

/// Reads the map, with `^` for the guard.
#[aoc_generator(day6)]
pub fn parse(input: &str) -> Result<Lab> {
    let map = parse_all(byte_grid("`.`, `#` or `^`", b".#^"), input)?;
    let side = map.width().max(map.height());
    ensure!(side <= LONGEST_SIDE, "the map may be at most {LONGEST_SIDE} on a side");
    let start = Guard { at: only_cell(&map, b'^')?, facing: Direction::Up };
    Ok(Lab { map, start, approaches: OnceCell::new() })
}

/// How many squares the guard covers.
#[aoc(day6, part1)]
pub fn part1(lab: &Lab) -> Result<usize> {
    Ok(lab.approaches()?.len() + 1)
}

/// How many places for a new obstacle trap her.
#[aoc(day6, part2, plain)]
pub fn part2_plain(lab: &Lab) -> Result<usize> {
    let (mut map, mut traps, mut budget) = (lab.map.clone(), 0, Budget::new(MOST_STEPS));
    for place in lab.approaches()?.iter().map(|guard| guard.ahead()) {
        map[place] = OBSTACLE;
        let (repeated, steps) = lab.start.repeated_turn(&map);
        map[place] = b'.';
        traps += usize::from(repeated.is_some());
        budget.spend(steps)?;
    }
    Ok(traps)
}

/// Part 2, tuned.
#[aoc(day6, part2)]
pub fn part2(lab: &Lab) -> Result<usize> {
    Ok(fast::traps(lab)?.len())
}

day!(
    2024, 6, "Guard Gallivant",
    lesson: include_str!("../README.md"),
    small: sample::small,
    show: show::frames,
);
