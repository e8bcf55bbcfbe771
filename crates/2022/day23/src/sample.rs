//! A square that is half elves.

use advent_grid::Grid;
use advent_puzzle::Rng;

/// More elves need more rounds as well as more room, so the work soon passes the limit.
const MAX_SCALE: usize = 20;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (rng.usize(70..=75).pow(2) * scale.min(MAX_SCALE)).isqrt();
    Grid::from_fn(side, side, |_| if rng.bool() { '#' } else { '.' }).to_string()
}
