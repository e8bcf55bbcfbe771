//! A grid in which one tile in ten is a mirror or a splitter.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

use crate::LONGEST_SIDE;

const TILES: usize = 110 * 110;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (TILES * scale).isqrt().min(LONGEST_SIDE);
    let mut tiles = Grid::from_fn(side, side, |_| *br"/\|-".get(rng.usize(..40)).unwrap_or(&b'.'));
    // So that the first beam seldom leaves at once.
    tiles[Point::ORIGIN] = b'\\';
    tiles[Point::new(0, 1)] = b'.';
    tiles[Point::new(0, 2)] = b'-';
    tiles.text()
}

/// Crowded, so that beams cross, split and go round in rings.
pub fn small(rng: &mut Rng) -> String {
    let side = rng.usize(3..=6);
    Grid::from_fn(side, side, |_| br"/\|-....."[rng.usize(..9)]).text()
}
