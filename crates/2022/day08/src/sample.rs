//! A forest that is tallest in the middle.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (99 * 99 * scale).isqrt();
    let middle = Point::new(side as i64 / 2, side as i64 / 2);
    let height = |tree: Point| {
        let tallest = 9 - (tree.distance_squared(middle).isqrt() as usize * 10 / side).min(7);
        rng.usize(tallest.saturating_sub(4)..=tallest)
    };
    Grid::from_fn(side, side, height).to_string()
}

/// Few heights, so that neighbours are often equal.
pub fn small(rng: &mut Rng) -> String {
    let (side, tallest) = (rng.usize(3..=6), rng.u8(2..=5));
    Grid::from_fn(side, side, |_| rng.u8(..=tallest)).to_string()
}
