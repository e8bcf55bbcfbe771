//! An even number of digits from 1 to 9.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..2 * rng.usize(1000..1100) * scale).map(|_| rng.char('1'..='9')).collect()
}
