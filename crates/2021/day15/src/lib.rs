//! # [Chiton](https://adventofcode.com/2021/day/15)
//!
//! Cross a cave from corner to corner, entering squares whose risks add up to as little as
//! possible. In part 2 the map is one tile of 25, each riskier than those above it and to its left.
//!
//! **Dijkstra's search always goes on from the square with the lowest total so far.**
//!
//! Techniques: Dijkstra, modular arithmetic, dynamic programming, vector code.
//!
//! Limits: any rectangle of up to 2,000,000 squares, with risks from 1 to 9. The plain solver and
//! the picture take up to 10,000,000 squares, counting all the tiles.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_grid::{Grid, Path, Point};
use advent_puzzle::prelude::*;

const MOST_SQUARES: usize = 2_000_000;
/// The plain search keeps a total and a way back for every square.
const MOST_TILED_SQUARES: usize = 10_000_000;
const HIGHEST_RISK: u8 = 9;
const TILES: usize = 5;

/// The risk of entering each square.
pub struct Cave(Grid<u8>);

impl Cave {
    /// The cave of `tiles` by `tiles` copies, each riskier than those above it and to its left.
    fn tiled(&self, tiles: usize) -> Result<Self> {
        let (width, height) = (self.0.width(), self.0.height());
        ensure!(
            width * height * tiles * tiles <= MOST_TILED_SQUARES,
            "the whole cave has more than {MOST_TILED_SQUARES} squares"
        );
        let risk = |at: Point| {
            let raise = (at.x as usize / width + at.y as usize / height) as u8;
            (self.0.get_wrapping(at) + raise - 1) % HIGHEST_RISK + 1
        };
        Ok(Self(Grid::from_fn(width * tiles, height * tiles, risk)))
    }

    /// The path of lowest total risk. The picture follows the search through `visit`.
    fn safest_path(&self, visit: impl Fn(Point)) -> Result<Path> {
        let exit = Point::new(self.0.width() as i64 - 1, self.0.height() as i64 - 1);
        let neighbours = |at: Point| {
            visit(at);
            at.neighbours4()
        };
        let step_cost = |_: &u8, &entered: &u8| Some(entered.into());
        let path = self.0.cheapest_path(Point::ORIGIN, exit, neighbours, step_cost);
        Ok(path.ok_or("no path leads to the exit")?)
    }
}

/// Reads rows of risks from 1 to 9.
#[aoc_generator(day15)]
pub fn parse(input: &str) -> Result<Cave> {
    let risk = |byte| matches!(byte, b'1'..=b'9').then(|| byte - b'0');
    let risks = parse_all(Grid::parser("a risk from 1 to 9", risk), input)?;
    ensure!(risks.cells().len() <= MOST_SQUARES, "the cave has more than {MOST_SQUARES} squares");
    Ok(Cave(risks))
}

/// The lowest total risk across the map.
#[aoc(day15, part1, plain)]
pub fn part1_plain(cave: &Cave) -> Result<u64> {
    Ok(cave.safest_path(|_| ())?.cost)
}

/// The lowest total risk across five tiles by five.
#[aoc(day15, part2, plain)]
pub fn part2_plain(cave: &Cave) -> Result<u64> {
    part1_plain(&cave.tiled(TILES)?)
}

/// Part 1, tuned.
#[aoc(day15, part1)]
pub fn part1(cave: &Cave) -> u32 {
    fast::lowest_total(&cave.0, 1)
}

/// Part 2, tuned.
#[aoc(day15, part2)]
pub fn part2(cave: &Cave) -> u32 {
    fast::lowest_total(&cave.0, TILES)
}

day!(
    2021, 15, "Chiton",
    lesson: include_str!("../README.md"),
    small: sample::small,
    show: show::frames,
);
