//! # [Guard Gallivant](https://adventofcode.com/2024/day/6)
//!
//! A guard walks straight on and turns right at each obstacle. Count the squares that she covers
//! before she leaves, and the places where one more obstacle would trap her in a loop.
//!
//! **Each turn leads to just one other, so the turns form trees, and a trial need only ask which
//! of the few legs through the new obstacle comes first on its way to the root.** Only a square on
//! her route can change it, and a trial starts where she first comes to that square. She is trapped
//! if she meets it twice from one side, or ends in a loop that misses it.
//!
//! Techniques: simulation, cycle detection, graphs.
//!
//! Limits: any rectangle up to 1,000 on a side, which the guard must leave. The plain solver takes
//! at most 2,000,000,000 steps.

mod forest;
mod sample;
mod show;
#[cfg(test)]
mod tests;
mod turns;

use std::cell::OnceCell;

use advent_grid::{Direction, Grid, Point};
use advent_puzzle::prelude::*;

const LONGEST_SIDE: usize = 1000;
const MOST_MOVES: usize = 2_000_000_000;
const OBSTACLE: u8 = b'#';

/// The map, and where the guard starts.
pub struct Lab {
    map: Grid<u8>,
    start: Guard,
    approaches: OnceCell<Option<Vec<Guard>>>,
}

#[derive(Clone, Copy, PartialEq)]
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
#[aoc(day6, part2)]
pub fn part2(lab: &Lab) -> Result<usize> {
    Ok(traps(lab)?.len())
}

fn traps(lab: &Lab) -> Result<Vec<Point>> {
    let (turns, guards) = (turns::Turns::new(&lab.map), lab.approaches()?.iter().copied());
    Ok(guards
        .filter(|&guard| turns.is_trapped_by_obstacle_ahead(guard))
        .map(Guard::ahead)
        .collect())
}

/// Part 2, a square at a time.
#[aoc(day6, part2, plain)]
pub fn part2_plain(lab: &Lab) -> Result<usize> {
    let (mut map, mut traps, mut moves) = (lab.map.clone(), 0, 0);
    for &start in lab.approaches()? {
        map[start.ahead()] = OBSTACLE;
        // Brent's method: a loop comes back to a landmark, which moves on ever more rarely.
        let (mut guard, mut landmark, mut steps) = (start.moved(&map), start, 1_usize);
        while let Some(now) = guard.filter(|&now| now != landmark) {
            landmark = if steps.is_power_of_two() { now } else { landmark };
            (guard, steps) = (now.moved(&map), steps + 1);
        }
        map[start.ahead()] = b'.';
        traps += usize::from(guard.is_some());
        moves += steps;
        ensure!(moves <= MOST_MOVES, "the trials take more than {MOST_MOVES} steps");
    }
    Ok(traps)
}

day!(2024, 6, "Guard Gallivant", show: show::frames);
