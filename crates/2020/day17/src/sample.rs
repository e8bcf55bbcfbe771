//! A square slice with about half of its cubes active.

use advent_grid::Grid;
use advent_puzzle::Rng;

const CUBES: usize = 64;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (CUBES * scale).isqrt();
    Grid::from_fn(side, side, |_| if rng.bool() { '#' } else { '.' }).to_string()
}
