//! A row in which about half of the tiles are traps.

use advent_puzzle::Rng;

const TILES: usize = 100;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..TILES * scale).map(|_| if rng.bool() { '^' } else { '.' }).collect()
}
