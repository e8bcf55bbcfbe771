//! A square of risks in which, as in real caves, the extremes are the most common.

use advent_grid::Grid;
use advent_puzzle::Rng;

const SQUARES: usize = 100 * 100;
const RISKS: &[u8] = b"111122334455667788899999";

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (SQUARES * scale).isqrt();
    Grid::from_fn(side, side, |_| char::from(RISKS[rng.usize(..RISKS.len())])).to_string()
}

/// Mostly ones and nines, so that a detour often pays.
pub fn small(rng: &mut Rng) -> String {
    let side = rng.usize(3..=7);
    Grid::from_fn(side, side, |_| [1, 1, 1, 9, 9, rng.u8(2..=8)][rng.usize(..6)]).to_string()
}
