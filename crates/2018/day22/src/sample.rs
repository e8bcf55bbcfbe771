//! A rocky mouth, and a target far down and a little to the side.

use advent_puzzle::Rng;

use crate::{MODULUS, Scan, parse};

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    // The search widens as it lengthens.
    let y = rng.usize(700..800) * (100 * scale.min(100)).isqrt() / 10;
    format!("depth: {}\ntarget: {},{y}", 3 * rng.u32(1100..4000), rng.u8(5..16))
}

pub fn small(rng: &mut Rng) -> String {
    format!("depth: {}\ntarget: {},{}", 3 * rng.u32(100..4000), rng.u8(1..=6), rng.u8(2..=12))
}

/// Whether the mouth is rocky, and the target is off the edges.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|Scan { depth, target: (x, y) }| {
        (depth % MODULUS).is_multiple_of(3) && x > 0 && y > 0
    })
}
