//! A square of lights, about half of them on.

use advent_grid::Grid;
use advent_puzzle::Rng;

const SIDE: usize = 100;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    lights(rng, (SIDE * SIDE * scale).isqrt())
}

pub fn small(rng: &mut Rng) -> String {
    let side = rng.usize(4..=8);
    lights(rng, side)
}

fn lights(rng: &mut Rng, side: usize) -> String {
    Grid::from_fn(side, side, |_| if rng.bool() { '#' } else { '.' }).to_string()
}
