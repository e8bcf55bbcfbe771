//! A random walk.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..8192 * scale).map(|_| ['^', 'v', '<', '>'][rng.usize(..4)]).collect()
}
