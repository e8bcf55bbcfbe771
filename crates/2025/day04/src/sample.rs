//! A square floor that is about two thirds rolls.

use advent_grid::Grid;
use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (rng.usize(135..=140).pow(2) * scale).isqrt();
    Grid::from_fn(side, side, |_| if rng.u8(..100) < 65 { '@' } else { '.' }).to_string()
}

/// Fuller than a real floor, as few rolls of a small one would be hemmed in otherwise.
pub fn small(rng: &mut Rng) -> String {
    let side = rng.usize(3..=6);
    Grid::from_fn(side, side, |_| if rng.u8(..100) < 80 { '@' } else { '.' }).to_string()
}
