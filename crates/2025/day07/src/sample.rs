//! A triangle of splitters with some missing. Larger samples are wider, but not deeper.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let middle = 70 * scale as i64;
    let tile = |Point { x, y }| {
        let (aside, level) = ((x - middle).abs(), y / 2 - 1);
        let is_place = y % 2 == 0 && aside <= level && (level - aside) % 2 == 0;
        if is_place && (aside == level || rng.u8(..10) < 7) { b'^' } else { b'.' }
    };
    let mut map = Grid::from_fn(2 * middle as usize + 1, 142, tile);
    map[Point::new(middle, 0)] = b'S';
    map.text()
}
