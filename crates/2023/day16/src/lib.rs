//! # [The Floor Will Be Lava](https://adventofcode.com/2023/day/16)
//!
//! A beam enters a grid of mirrors and splitters. Count the tiles that it lights, from the top left
//! corner and then from the best place on the edge.
//!
//! **Follow each pair of a tile and a heading only once, so that light which goes round in a ring
//! comes to an end.**
//!
//! Techniques: breadth-first search, brute force, graphs, depth-first search.
//!
//! Limits: the grid is up to 500 tiles a side.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_algo::search;
use advent_grid::Direction::{Down, Left, Right, Up};
use advent_grid::{Direction, Grid, Point};
use advent_puzzle::prelude::*;
use itertools::Itertools;

const LONGEST_SIDE: usize = 500;

/// The mirrors and splitters.
pub struct Contraption {
    tiles: Grid<u8>,
    /// How many tiles each entrance lights. The tuned solver finds them once for both parts.
    lit: OnceCell<Vec<usize>>,
}

/// A tile, and the heading of the light that enters it.
type Beam = (Point, Direction);

/// Where light goes from a tile.
fn onward(tile: u8, heading: Direction) -> &'static [Direction] {
    match (tile, heading) {
        (b'|', Left | Right) => &[Up, Down],
        (b'-', Up | Down) => &[Left, Right],
        (b'/', Right) | (b'\\', Left) | (b'.' | b'|', Up) => &[Up],
        (b'/', Left) | (b'\\', Right) | (b'.' | b'|', Down) => &[Down],
        (b'/', Down) | (b'\\', Up) | (b'.' | b'-', Left) => &[Left],
        _ => &[Right],
    }
}

impl Contraption {
    /// Every way in, with that of part 1 first.
    fn entrances(&self) -> impl Iterator<Item = Beam> {
        let (right, bottom) = (self.tiles.width() as i64 - 1, self.tiles.height() as i64 - 1);
        let rows = (0..=bottom).flat_map(move |y| [(0, y, Right), (right, y, Left)]);
        let columns = (0..=right).flat_map(move |x| [(x, 0, Down), (x, bottom, Up)]);
        rows.chain(columns).map(|(x, y, heading)| (Point::new(x, y), heading))
    }

    /// Every beam that comes of `entrance`, once each, with the steps that the light takes to it.
    fn shine(&self, entrance: Beam) -> impl Iterator<Item = (Beam, u64)> {
        search::spread([entrance], |&(at, heading): &Beam| {
            let beams = onward(self.tiles[at], heading).iter().map(move |&way| (at + way, way));
            beams.filter(|&(next, _)| self.tiles.contains(next))
        })
    }

    fn energised(&self, entrance: Beam) -> usize {
        self.shine(entrance).map(|((at, _), _)| at).unique().count()
    }

    fn lit(&self) -> &[usize] {
        self.lit.get_or_init(|| fast::tiles_lit(&self.tiles, self.entrances()))
    }
}

/// Reads a rectangle of mirrors, splitters and dots.
#[aoc_generator(day16)]
pub fn parse(input: &str) -> Result<Contraption> {
    let tiles = parse_all(byte_grid("`.`, a mirror or a splitter", br"./\|-"), input)?;
    ensure!(
        tiles.width().max(tiles.height()) <= LONGEST_SIDE,
        "the grid may be {LONGEST_SIDE} tiles a side"
    );
    Ok(Contraption { tiles, lit: OnceCell::new() })
}

/// The tiles lit by a beam that heads right from the top left.
#[aoc(day16, part1, plain)]
pub fn part1_plain(contraption: &Contraption) -> usize {
    contraption.energised((Point::ORIGIN, Right))
}

/// The most tiles that any beam from the edge lights.
#[aoc(day16, part2, plain)]
pub fn part2_plain(contraption: &Contraption) -> usize {
    contraption.entrances().map(|entrance| contraption.energised(entrance)).fold(0, usize::max)
}

/// Part 1, tuned.
#[aoc(day16, part1)]
pub fn part1(contraption: &Contraption) -> usize {
    contraption.lit()[0]
}

/// Part 2, tuned.
#[aoc(day16, part2)]
pub fn part2(contraption: &Contraption) -> usize {
    contraption.lit().iter().copied().fold(0, usize::max)
}

day!(
    2023, 16, "The Floor Will Be Lava",
    lesson: include_str!("../README.md"),
    small: sample::small,
    show: show::frames,
);
