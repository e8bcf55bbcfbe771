//! # [The Floor Will Be Lava](https://adventofcode.com/2023/day/16)
//!
//! A beam enters a grid of mirrors and splitters. Count the tiles that it lights, from the top left
//! corner and then from the best place on the edge.
//!
//! **The grid falls into strands of light, each lit whole or not at all, and what most beams light
//! in common is counted once.** A strand runs through mirrors and along splitters, and ends at the
//! edge or on the flat side of a splitter, which lights the strand that runs along that splitter.
//!
//! Techniques: graphs, depth-first search.
//!
//! Limits: the grid is up to 500 tiles a side.

mod sample;
mod show;
mod strands;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_grid::Direction::{Down, Left, Right, Up};
use advent_grid::{Direction, Grid, Point};
use advent_puzzle::prelude::*;

const LONGEST_SIDE: usize = 500;

/// The tiles, and how many each entrance lights.
pub struct Contraption {
    tiles: Grid<u8>,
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

    /// Follows the light a step at a time, and gives the tiles that each step is the first to light.
    fn shine(&self, entrance: Beam) -> Vec<Vec<Point>> {
        let (mut seen, mut beams, mut steps) =
            (self.tiles.map(|_| [false; 4]), vec![entrance], Vec::new());
        while !beams.is_empty() {
            let mut newly_lit = Vec::new();
            for (at, heading) in std::mem::take(&mut beams) {
                let Some(headings) = seen.get_mut(at) else { continue };
                newly_lit.extend((*headings == [false; 4]).then_some(at));
                if !std::mem::replace(&mut headings[heading as usize], true) {
                    beams
                        .extend(onward(self.tiles[at], heading).iter().map(|&way| (at + way, way)));
                }
            }
            steps.push(newly_lit);
        }
        steps
    }

    fn lit(&self) -> &[usize] {
        self.lit.get_or_init(|| strands::tiles_lit(&self.tiles, self.entrances()))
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
#[aoc(day16, part1)]
pub fn part1(contraption: &Contraption) -> usize {
    contraption.lit()[0]
}

/// The most tiles that any beam from the edge lights.
#[aoc(day16, part2)]
pub fn part2(contraption: &Contraption) -> usize {
    contraption.lit().iter().copied().fold(0, usize::max)
}

/// Part 2, following every beam afresh.
#[aoc(day16, part2, plain)]
pub fn part2_plain(contraption: &Contraption) -> usize {
    let lit = |entrance| contraption.shine(entrance).iter().map(Vec::len).sum();
    contraption.entrances().map(lit).fold(0, usize::max)
}

day!(2023, 16, "The Floor Will Be Lava", show: show::frames);
