//! A square map with about half of its nodes infected.

use advent_grid::Grid;
use advent_puzzle::Rng;

const NODES: usize = 625;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    map(rng, (NODES * scale).isqrt() | 1)
}

pub fn small(rng: &mut Rng) -> String {
    let side = rng.usize(3..=7) | 1;
    map(rng, side)
}

fn map(rng: &mut Rng, side: usize) -> String {
    Grid::from_fn(side, side, |_| if rng.bool() { '#' } else { '.' }).to_string()
}
