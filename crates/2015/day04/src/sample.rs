//! A key of eight letters. Samples do not scale, since a key's length hardly changes the work.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    (0..8).map(|_| rng.lowercase()).collect()
}
