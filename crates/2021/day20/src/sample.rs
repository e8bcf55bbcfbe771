//! Noise, under a random algorithm that makes the background blink.

use advent_grid::Grid;
use advent_puzzle::Rng;

use crate::SQUARES;

const PIXELS: usize = 100 * 100;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut noise =
        |width, height| Grid::from_fn(width, height, |_| if rng.bool() { '#' } else { '.' });
    let side = (PIXELS * scale).isqrt();
    format!("#{}.\n\n{}", noise(SQUARES - 2, 1), noise(side, side))
}
