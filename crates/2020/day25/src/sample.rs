//! Two public keys, at any scale.

use advent_puzzle::Rng;

use crate::MODULUS;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    format!("{}\n{}", rng.u32(2..MODULUS), rng.u32(2..MODULUS))
}
