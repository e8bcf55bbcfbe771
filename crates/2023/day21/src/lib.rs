//! # [Step Counter](https://adventofcode.com/2023/day/21)
//!
//! Count the garden plots on which a walk of exactly so many steps can end. In part 2 the map
//! repeats for ever, and the steps run to millions.
//!
//! **Far from the start, each copy of the map is reached as its neighbour is, only a map's width
//! later, so a few copies stand for them all.** A widening window of copies is searched until its
//! outer rings prove that, or until it holds the whole walk.
//!
//! Techniques: breadth-first search, closed form, bit sets, vector code.
//!
//! Limits: the map is up to 500 plots a side, and the window up to 25 million plots. A walk that
//! leaves that window is refused unless the distances repeat, which takes a clear row and a clear
//! column.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;
mod tile;
mod window;

use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;
use tile::Tile;

const STEPS: Param<u32> = Param::per_part("steps", [64, 26_501_365], 0..=u32::MAX);
const LONGEST_SIDE: usize = 500;

/// Where the rocks are, and the start.
pub struct Garden {
    rocks: Grid<bool>,
    start: Point,
}

impl Garden {
    fn size(&self) -> Point {
        Point::new(self.rocks.width() as i64, self.rocks.height() as i64)
    }

    /// With no plot beside the start, not even one step can be taken.
    fn is_stuck_within_map(&self) -> bool {
        self.rocks.neighbours4(self.start).all(|(_, &is_rock)| is_rock)
    }

    fn is_stuck_on_endless_map(&self) -> bool {
        self.start.neighbours4().into_iter().all(|at| *self.rocks.get_wrapping(at))
    }

    /// The fewest steps to each plot, without leaving the map.
    fn distances(&self) -> Grid<Option<u32>> {
        self.rocks.distances(self.start, Point::neighbours4, |_, &is_rock| !is_rock)
    }

    fn ends(&self, tiles: &[Tile]) -> u128 {
        tiles.iter().map(|tile| tile.ends_in_all_copies(self.size(), STEPS.part2().into())).sum()
    }
}

/// Spare steps can be used up in pairs, by going to and fro.
fn can_end_at(distance: u32, steps: u32) -> bool {
    distance <= steps && distance % 2 == steps % 2
}

/// Reads a rectangle of plots and rocks, with one `S`.
#[aoc_generator(day21)]
pub fn parse(input: &str) -> Result<Garden> {
    let map = parse_all(byte_grid("`.`, `#` or `S`", b".#S"), input)?;
    ensure!(
        map.width().max(map.height()) <= LONGEST_SIDE,
        "the map may be {LONGEST_SIDE} plots a side"
    );
    Ok(Garden { start: only_cell(&map, b'S')?, rocks: map.map(|&cell| cell == b'#') })
}

/// The plots where 64 steps can end, within the map.
#[aoc(day21, part1, plain)]
pub fn part1_plain(garden: &Garden) -> u64 {
    let steps = STEPS.part1();
    if steps > 0 && garden.is_stuck_within_map() {
        return 0;
    }
    let distances = garden.distances();
    distances.cells().iter().flatten().filter(|&&distance| can_end_at(distance, steps)).count()
        as u64
}

/// The plots where 26,501,365 steps can end, on the endless map.
#[aoc(day21, part2, plain)]
pub fn part2_plain(garden: &Garden) -> Result<u128> {
    let steps = STEPS.part2();
    if steps > 0 && garden.is_stuck_on_endless_map() {
        return Ok(0);
    }
    Ok(garden.ends(&window::tiles(garden, steps)?))
}

/// Part 1, tuned.
#[aoc(day21, part1)]
pub fn part1(garden: &Garden) -> u64 {
    if garden.is_stuck_within_map() {
        part1_plain(garden)
    } else {
        fast::ends_within_map(garden, STEPS.part1())
    }
}

/// Part 2, tuned.
#[aoc(day21, part2)]
pub fn part2(garden: &Garden) -> Result<u128> {
    if fast::has_lanes(garden) {
        Ok(garden.ends(&fast::tiles_along_lanes(garden)))
    } else {
        part2_plain(garden)
    }
}

day!(
    2023, 21, "Step Counter",
    lesson: include_str!("../README.md"),
    params: &[&STEPS],
    show: show::frames,
);
