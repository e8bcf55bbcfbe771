//! Two public keys, at any scale.

use advent_puzzle::Rng;

use crate::MODULUS;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    format!("{}\n{}", rng.u64(2..MODULUS), rng.u64(2..MODULUS))
}
