//! # [Pipe Maze](https://adventofcode.com/2023/day/10)
//!
//! Among scattered pipes, one loop runs through `S`, which hides a pipe of its own. Find the
//! distance to the loop's far end, and the number of tiles inside it.
//!
//! **One walk round the loop gives its length and its area, and Pick's theorem turns those into
//! the tiles inside.** Every way out of `S` is tried, so stray pipes may point at it.
//!
//! Techniques: geometry.
//!
//! Limits: exactly one loop runs through `S`.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_grid::Direction::{Down, Left, Right, Up};
use advent_grid::{Direction, Grid, Point};
use advent_puzzle::prelude::*;

const PIPES: [(u8, [Direction; 2]); 6] = [
    (b'|', [Up, Down]),
    (b'-', [Left, Right]),
    (b'L', [Up, Right]),
    (b'J', [Up, Left]),
    (b'7', [Down, Left]),
    (b'F', [Down, Right]),
];

/// For each tile and each heading into it, the heading out of it.
const ONWARD: [[Option<Direction>; 4]; 256] = {
    let (mut onward, mut index) = ([[None; 4]; 256], 0);
    while index < PIPES.len() {
        let (tile, [one, other]) = PIPES[index];
        onward[tile as usize][one.opposite() as usize] = Some(other);
        onward[tile as usize][other.opposite() as usize] = Some(one);
        index += 1;
    }
    onward
};

/// The loop, as its start and the heading of each step.
pub struct Loop {
    start: Point,
    steps: Vec<Direction>,
}

impl Loop {
    /// Pipes never merge, so the walk either breaks off or comes back.
    fn follow(field: &Grid<u8>, start: Point, mut heading: Direction) -> Option<Self> {
        let (mut at, mut steps) = (start + heading, vec![heading]);
        while at != start {
            heading = ONWARD[usize::from(*field.get(at)?)][heading as usize]?;
            steps.push(heading);
            at += heading;
        }
        Some(Self { start, steps })
    }

    fn through_start(field: &Grid<u8>) -> Result<Self> {
        let start = only_cell(field, b'S')?;
        let fault = |text| Error::new(text).at(start.y as usize + 1, start.x as usize + 1);
        let mut found: Option<Self> = None;
        for heading in Direction::ALL {
            if found.as_ref().is_some_and(|pipe| pipe.steps.last() == Some(&heading.opposite())) {
                continue;
            }
            if let Some(pipe) = Self::follow(field, start, heading)
                && found.replace(pipe).is_some()
            {
                return Err(fault("two loops run through `S`"));
            }
        }
        found.ok_or_else(|| fault("no loop runs through `S`"))
    }

    /// Each tile, with the step that leads to it.
    fn tiles(&self) -> impl Iterator<Item = (Point, Point)> {
        self.steps.iter().scan(self.start, |at, heading| {
            *at += heading.step();
            Some((*at, heading.step()))
        })
    }
}

fn field(input: &str) -> Result<Grid<u8>> {
    parse_all(byte_grid("a pipe, `.` or `S`", b"|-LJ7F.S"), input)
}

/// Reads the field, and keeps its loop.
#[aoc_generator(day10)]
pub fn parse(input: &str) -> Result<Loop> {
    Loop::through_start(&field(input)?)
}

/// The steps from `S` to the farthest tile of the loop.
#[aoc(day10, part1)]
pub fn part1(pipe: &Loop) -> usize {
    pipe.steps.len() / 2
}

/// How many tiles the loop encloses.
#[aoc(day10, part2)]
pub fn part2(pipe: &Loop) -> usize {
    let area: i64 = pipe.tiles().map(|(at, step)| at.x * step.y).sum();
    area.unsigned_abs() as usize + 1 - pipe.steps.len() / 2
}

day!(2023, 10, "Pipe Maze", show: show::frames);
