//! A thin forest, with trees crowded along the first slope.

use advent_grid::Grid;
use advent_puzzle::Rng;

use crate::parse;

const WIDTH: usize = 31;
const HEIGHT: usize = 323;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let crowding = rng.u8(45..90);
    let map = Grid::from_fn(WIDTH, HEIGHT * scale, |point| {
        let percent = if point.x == 3 * point.y % WIDTH as i64 { crowding } else { 22 };
        if point.x + point.y > 0 && rng.u8(..100) < percent { '#' } else { '.' }
    });
    map.to_string()
}

/// A thick forest, so that few slopes are clear and make the product 0.
pub fn small(rng: &mut Rng) -> String {
    let (width, height) = (rng.usize(8..=9), 2 * rng.usize(3..=5) + 1);
    Grid::from_fn(width, height, |at| if at.x + at.y > 0 && rng.u8(..3) > 0 { '#' } else { '.' })
        .to_string()
}

/// Whether the map is wider than the longest move, so that a move wraps round only once.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|forest| forest.0.width() > 7)
}
