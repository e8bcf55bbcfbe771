//! # [Step Counter](https://adventofcode.com/2023/day/21)
//!
//! Count the garden plots on which a walk of exactly so many steps can end. In part 2 the map
//! repeats for ever, and the steps run to millions.
//!
//! **Far from the start, each copy of the map is reached as its neighbour is, only a map's width
//! later, so a few copies stand for them all.** Clear lanes through the start and round the edge
//! make that true from the first ring of copies. Without them, a widening window of copies is
//! searched until its outer rings prove it, or until it holds the whole walk.
//!
//! Techniques: breadth-first search, closed form, bit sets, vector code.
//!
//! Limits: the map is up to 500 plots a side, and the window up to 25 million plots. A walk that
//! leaves that window is refused unless the distances repeat, which takes a clear row and a clear
//! column.

mod sample;
#[cfg(test)]
mod tests;
mod tile;
mod wave;
mod window;

use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;
use itertools::iproduct;
use tile::Tile;
use wave::Plots;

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
    fn is_stuck(&self, rock_at: impl Fn(Point) -> bool, steps: u32) -> bool {
        steps > 0 && self.start.neighbours4().into_iter().all(rock_at)
    }

    fn ends(&self, tiles: &[Tile]) -> u128 {
        tiles.iter().map(|tile| tile.ends_in_all_copies(self.size(), STEPS.part2().into())).sum()
    }

    fn has_lanes(&self) -> bool {
        let last = self.size() - Point::new(1, 1);
        let is_row_clear = |y| !self.rocks.row(y as usize).contains(&true);
        let is_column_clear = |x| self.rocks.column(x as usize).all(|&is_rock| !is_rock);
        [0, self.start.y, last.y].into_iter().all(is_row_clear)
            && [0, self.start.x, last.x].into_iter().all(is_column_clear)
    }

    /// The map and its eight neighbours. Lanes let each be entered at its plot nearest the start.
    fn tiles_along_lanes(&self) -> Vec<Tile> {
        let (plots, size) = (Plots::new(&self.rocks), self.size());
        let tile = |(x, y)| {
            let corner = Point::new(x * size.x, y * size.y);
            let start = self.start - corner;
            let entry = Point::new(start.x.clamp(0, size.x - 1), start.y.clamp(0, size.y - 1));
            let ends = plots.ends_by_steps(entry, u32::MAX);
            Tile { delay: entry.manhattan(start), ends, repeats: [x != 0, y != 0] }
        };
        iproduct!(-1..=1, -1..=1).map(tile).collect()
    }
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
#[aoc(day21, part1)]
pub fn part1(garden: &Garden) -> u64 {
    let steps = STEPS.part1();
    if garden.is_stuck(|at| garden.rocks.get(at) != Some(&false), steps) {
        return 0;
    }
    let ends = Plots::new(&garden.rocks).ends_by_steps(garden.start, steps);
    Tile { delay: 0, ends, repeats: [false; 2] }.ends_after(steps.into())
}

/// The plots where 26,501,365 steps can end, on the endless map.
#[aoc(day21, part2)]
pub fn part2(garden: &Garden) -> Result<u128> {
    if garden.has_lanes() {
        Ok(garden.ends(&garden.tiles_along_lanes()))
    } else {
        part2_plain(garden)
    }
}

/// Part 2 by searching a window, whatever lanes there are.
#[aoc(day21, part2, plain)]
pub fn part2_plain(garden: &Garden) -> Result<u128> {
    if garden.is_stuck(|at| *garden.rocks.get_wrapping(at), STEPS.part2()) {
        return Ok(0);
    }
    Ok(garden.ends(&window::tiles(garden, STEPS.part2())?))
}

day!(2023, 21, "Step Counter", params: &[&STEPS]);
