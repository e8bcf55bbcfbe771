//! Noise, under a random algorithm that makes the background blink.

use advent_grid::Grid;
use advent_puzzle::Rng;

use crate::{SQUARES, parse};

const PIXELS: usize = 100 * 100;

fn scan(rng: &mut Rng, side: usize) -> String {
    let mut noise =
        |width, height| Grid::from_fn(width, height, |_| if rng.bool() { '#' } else { '.' });
    format!("#{}.\n\n{}", noise(SQUARES - 2, 1), noise(side, side))
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    scan(rng, (PIXELS * scale).isqrt())
}

pub fn small(rng: &mut Rng) -> String {
    let side = rng.usize(2..=4);
    scan(rng, side)
}

/// Whether the background blinks.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|scan| scan.algorithm[0] && !scan.algorithm[SQUARES - 1])
}
