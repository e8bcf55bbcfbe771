//! A square of lights, about half of them on.

use advent_grid::Grid;
use advent_puzzle::Rng;

const SIDE: usize = 100;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (SIDE * SIDE * scale).isqrt();
    Grid::from_fn(side, side, |_| if rng.bool() { '#' } else { '.' }).to_string()
}
