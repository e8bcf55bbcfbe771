//! A city whose blocks take more heat towards its middle.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

use crate::MOST_BLOCKS;

const BLOCKS: usize = 141 * 141;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (BLOCKS * scale).min(MOST_BLOCKS).isqrt();
    let middle = Point::new(side as i64 / 2, side as i64 / 2);
    let block = |at: Point| {
        let outwards = (at.distance_squared(middle).isqrt() * 12 / side as u128) as u8;
        rng.u8(7_u8.saturating_sub(outwards).max(1)..=(12 - outwards).min(9))
    };
    Grid::from_fn(side, side, block).to_string()
}

/// Mostly ones and nines, so that a detour often pays.
pub fn small(rng: &mut Rng) -> String {
    let side = rng.usize(5..=8);
    Grid::from_fn(side, side, |_| [1, 1, 1, 2, 9, 9][rng.usize(..6)]).to_string()
}
