//! Two starting values of three digits.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let (a, b) = (rng.u32(100..1000), rng.u32(100..1000));
    format!("Generator A starts with {a}\nGenerator B starts with {b}")
}
