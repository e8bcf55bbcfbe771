//! Two public keys, at any scale.

use advent_algo::number::mod_pow;
use advent_puzzle::Rng;

use crate::{MODULUS, SUBJECT};

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    format!("{}\n{}", rng.u64(2..MODULUS), rng.u64(2..MODULUS))
}

/// Keys whose loop sizes are small enough to follow by hand.
pub fn small(rng: &mut Rng) -> String {
    let [card, door] = [(); 2].map(|()| mod_pow(SUBJECT, rng.u64(2..40), MODULUS));
    format!("{card}\n{door}")
}
