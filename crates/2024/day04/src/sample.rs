//! A square of the four letters, at random.

use advent_grid::Grid;
use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (140 * 140 * scale).isqrt();
    Grid::from_fn(side, side, |_| b"XMAS"[rng.usize(..4)]).text()
}
