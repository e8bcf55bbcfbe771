//! # [Reindeer Maze](https://adventofcode.com/2024/day/16)
//!
//! A step through a maze scores 1 and a turn 1,000. Find the lowest score from start to end, and
//! count the tiles on any route that has it.
//!
//! **Search for the cheapest routes among states that are a tile and a heading, and remember every
//! equally cheap way into each.**
//!
//! Techniques: Dijkstra, grids, graphs.
//!
//! Limits: any rectangle of up to 4,000,000 tiles, whose edges are walls whether drawn or not. The
//! plain solver sees at most 4 million states.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_algo::search::{self, BestRoutes};
use advent_grid::{Direction, Grid, Point};
use advent_puzzle::prelude::*;
use itertools::Itertools;

/// With no more than this, a score fits 32 bits.
const MOST_TILES: usize = 4_000_000;
const TURN: u32 = 1000;
const NO_ROUTE: &str = "there is no route from `S` to `E`";

/// The tiles, and the two ends of the race.
pub struct Maze {
    tiles: Grid<u8>,
    start: Point,
    end: Point,
    /// The tuned solver's search, which both parts need.
    survey: OnceCell<fast::Survey>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Reindeer {
    at: Point,
    facing: Direction,
}

impl Maze {
    /// A step and the two turns, each with its score.
    fn moves(&self, Reindeer { at, facing }: Reindeer) -> impl Iterator<Item = (Reindeer, u64)> {
        let moves = [
            (Reindeer { at: at + facing, facing }, 1),
            (Reindeer { at, facing: facing.turn_left() }, TURN.into()),
            (Reindeer { at, facing: facing.turn_right() }, TURN.into()),
        ];
        moves
            .into_iter()
            .filter(|(next, _)| self.tiles.get(next.at).is_some_and(|&tile| tile != b'#'))
    }

    fn best_routes(&self) -> Result<BestRoutes<Reindeer>> {
        let start = Reindeer { at: self.start, facing: Direction::Right };
        let routes = search::all_cheapest(start, |&now| self.moves(now), |now| now.at == self.end)?;
        Ok(routes.ok_or(NO_ROUTE)?)
    }

    fn survey(&self) -> &fast::Survey {
        self.survey.get_or_init(|| fast::Survey::new(self))
    }
}

/// Reads a maze with an `S` and an `E`.
#[aoc_generator(day16)]
pub fn parse(input: &str) -> Result<Maze> {
    let tiles = parse_all(byte_grid("`.`, `#`, `S` or `E`", b".#SE"), input)?;
    ensure!(tiles.cells().len() <= MOST_TILES, "the maze has more than {MOST_TILES} tiles");
    let (start, end) = (only_cell(&tiles, b'S')?, only_cell(&tiles, b'E')?);
    Ok(Maze { tiles, start, end, survey: OnceCell::new() })
}

/// The lowest score.
#[aoc(day16, part1, plain)]
pub fn part1_plain(maze: &Maze) -> Result<u64> {
    Ok(maze.best_routes()?.cost())
}

/// How many tiles are on a best route.
#[aoc(day16, part2, plain)]
pub fn part2_plain(maze: &Maze) -> Result<usize> {
    Ok(maze.best_routes()?.states().map(|reindeer| reindeer.at).unique().count())
}

/// Part 1, tuned.
#[aoc(day16, part1)]
pub fn part1(maze: &Maze) -> Result<u64> {
    Ok(maze.survey().best()?.into())
}

/// Part 2, tuned.
#[aoc(day16, part2)]
pub fn part2(maze: &Maze) -> Result<usize> {
    Ok(maze.survey().seats()?.len())
}

day!(
    2024, 16, "Reindeer Maze",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
