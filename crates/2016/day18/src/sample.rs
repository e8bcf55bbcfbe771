//! A row in which about half of the tiles are traps.

use advent_puzzle::Rng;

const TILES: usize = 100;

fn row(rng: &mut Rng, tiles: usize) -> String {
    (0..tiles).map(|_| if rng.bool() { '^' } else { '.' }).collect()
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    row(rng, TILES * scale)
}

pub fn small(rng: &mut Rng) -> String {
    let tiles = 2 * rng.usize(2..=4);
    row(rng, tiles)
}

/// Whether the row has a tile between its two ends, which a solver may treat apart.
pub fn is_realistic(input: &str) -> bool {
    input.trim_end().len() >= 3
}
