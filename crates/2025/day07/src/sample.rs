//! A triangle of splitters with some missing. Larger samples are wider, but not deeper.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

use crate::{Manifold, SPLITTER, parse};

/// `levels` rows of splitters, with `middle` columns on each side of the source.
fn triangle(rng: &mut Rng, levels: usize, middle: i64) -> String {
    let tile = |Point { x, y }| {
        let (aside, level) = ((x - middle).abs(), y / 2 - 1);
        let is_place = y % 2 == 0 && aside <= level && (level - aside) % 2 == 0;
        if is_place && (aside == level || rng.u8(..10) < 7) { b'^' } else { b'.' }
    };
    let mut map = Grid::from_fn(2 * middle as usize + 1, 2 * levels + 2, tile);
    map[Point::new(middle, 0)] = b'S';
    map.text()
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    triangle(rng, 70, 70 * scale as i64)
}

pub fn small(rng: &mut Rng) -> String {
    let levels = rng.usize(4..=6);
    triangle(rng, levels, levels as i64)
}

/// Whether the source is in the middle of the top row, and splitters stand on every second row,
/// apart from each other and from the edges.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|Manifold { map, start }| {
        let is_clear = |at: Point| {
            at.y % 2 == 0 && map.neighbours4(at).filter(|&(_, &tile)| tile == b'.').count() == 4
        };
        start == Point::new(map.width() as i64 / 2, 0)
            && map.find_all(|&tile| tile == SPLITTER).all(is_clear)
    })
}
