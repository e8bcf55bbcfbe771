//! A square map with about half of its nodes infected.

use advent_grid::Grid;
use advent_puzzle::Rng;

const NODES: usize = 625;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (NODES * scale).isqrt() | 1;
    Grid::from_fn(side, side, |_| if rng.bool() { '#' } else { '.' }).to_string()
}
