//! A square slice with about half of its cubes active.

use advent_grid::Grid;
use advent_puzzle::Rng;

const CUBES: usize = 64;

fn slice(rng: &mut Rng, side: usize) -> String {
    Grid::from_fn(side, side, |_| if rng.bool() { '#' } else { '.' }).to_string()
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    slice(rng, (CUBES * scale).isqrt())
}

pub fn small(rng: &mut Rng) -> String {
    slice(rng, 3)
}
