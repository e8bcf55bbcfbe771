//! # [Pipe Maze](https://adventofcode.com/2023/day/10)
//!
//! Among scattered pipes, one loop runs through `S`, which hides a pipe of its own. Find the
//! distance to the loop's far end, and the number of tiles inside it.
//!
//! **One walk round the loop gives its length and its area, and Pick's theorem turns those into the
//! tiles inside.** Every way out of `S` is tried, so stray pipes may point at it.
//!
//! Techniques: geometry, grids.
//!
//! Limits: exactly one loop runs through `S`. `I` and `O`, with which the puzzle marks its
//! examples, are read as ground.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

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

/// The tiles, and the loop among them once it has been found.
pub struct Field {
    tiles: Grid<u8>,
    start: Point,
    main_loop: OnceCell<Result<Loop>>,
}

/// The loop, as its start and the heading of each step.
struct Loop {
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

    fn through(field: &Grid<u8>, start: Point) -> Result<Self> {
        let fault = |text| Error::new(text).at(start.y as usize + 1, start.x as usize + 1);
        let mut found: Option<Self> = None;
        for heading in Direction::ALL {
            // Leaving by the way that the loop came back would only walk it in reverse.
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

impl Field {
    fn main_loop(&self) -> Result<&Loop> {
        let found = self.main_loop.get_or_init(|| Loop::through(&self.tiles, self.start));
        found.as_ref().map_err(Error::clone)
    }
}

/// Reads a rectangle of tiles with one `S`.
#[aoc_generator(day10)]
pub fn parse(input: &str) -> Result<Field> {
    let tiles = parse_all(byte_grid("a pipe, `.` or `S`", b"|-LJ7F.SIO"), input)?;
    Ok(Field { start: only_cell(&tiles, b'S')?, tiles, main_loop: OnceCell::new() })
}

/// The steps from `S` to the farthest tile of the loop.
#[aoc(day10, part1)]
pub fn part1(field: &Field) -> Result<usize> {
    Ok(field.main_loop()?.steps.len() / 2)
}

/// How many tiles the loop encloses.
#[aoc(day10, part2)]
pub fn part2(field: &Field) -> Result<usize> {
    let pipe = field.main_loop()?;
    // The shoelace formula. Its sign tells only which way round the walk went.
    let area: i64 = pipe.tiles().map(|(at, step)| at.x * step.y).sum();
    // Pick's theorem: area = inside + boundary / 2 - 1.
    Ok(area.unsigned_abs() as usize + 1 - pipe.steps.len() / 2)
}

day!(
    2023, 10, "Pipe Maze",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
