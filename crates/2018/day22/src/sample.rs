//! A rocky mouth, and a target far down and a little to the side.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    // The search widens as it lengthens.
    let y = rng.usize(700..800) * (100 * scale.min(100)).isqrt() / 10;
    format!("depth: {}\ntarget: {},{y}", 3 * rng.u32(1100..4000), rng.u8(5..16))
}
