//! # [Laboratories](https://adventofcode.com/2025/day/7)
//!
//! A beam falls from `S`, and each splitter that it hits sends it on from both sides. Count the
//! splitters that are hit, and then the routes to the bottom.
//!
//! **Go down a row at a time, keeping the number of routes that reach each column.** A splitter
//! hands its count to both neighbours, as in Pascal's triangle.
//!
//! Techniques: dynamic programming, simulation.
//!
//! Limits: any rectangle, with a number of routes that fits 128 bits. A beam that is split off the
//! edge falls on beside the map.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;

const SPLITTER: u8 = b'^';

/// The map, and where the beam starts.
pub struct Manifold {
    map: Grid<u8>,
    start: Point,
}

struct Beams {
    /// The routes to each column, with one more column on each side. They stick at `u128::MAX`.
    routes: Vec<u128>,
    splits: usize,
    hits: Vec<(usize, u128)>,
}

impl Beams {
    fn new(manifold: &Manifold) -> Self {
        let mut routes = vec![0; manifold.map.width() + 2];
        routes[manifold.start.x as usize + 1] = 1;
        Self { routes, splits: 0, hits: Vec::new() }
    }

    fn fall_through(&mut self, row: &[u8]) {
        // All are stopped before any goes on, since splitters may stand side by side.
        for (&tile, column) in row.iter().zip(1..) {
            if tile == SPLITTER && self.routes[column] > 0 {
                self.hits.push((column, std::mem::take(&mut self.routes[column])));
            }
        }
        self.splits += self.hits.len();
        for (column, routes) in self.hits.drain(..) {
            for side in [column - 1, column + 1] {
                self.routes[side] = self.routes[side].saturating_add(routes);
            }
        }
    }

    fn total(&self) -> Result<u128> {
        let total = self.routes.iter().copied().fold(0, u128::saturating_add);
        ensure!(total < u128::MAX, "the number of routes outgrows 128 bits");
        Ok(total)
    }
}

impl Manifold {
    fn beams_at_bottom(&self) -> Beams {
        let mut beams = Beams::new(self);
        let rows = self.map.rows().skip(self.start.y as usize);
        rows.filter(|row| row.contains(&SPLITTER)).for_each(|row| beams.fall_through(row));
        beams
    }
}

/// Reads a map with one `S`.
#[aoc_generator(day7)]
pub fn parse(input: &str) -> Result<Manifold> {
    let map = parse_all(byte_grid("`.`, `^` or `S`", b".^S"), input)?;
    Ok(Manifold { start: only_cell(&map, b'S')?, map })
}

/// How many splitters are hit.
#[aoc(day7, part1)]
pub fn part1(manifold: &Manifold) -> usize {
    manifold.beams_at_bottom().splits
}

/// How many routes reach the bottom.
#[aoc(day7, part2)]
pub fn part2(manifold: &Manifold) -> Result<u128> {
    manifold.beams_at_bottom().total()
}

day!(
    2025, 7, "Laboratories",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
