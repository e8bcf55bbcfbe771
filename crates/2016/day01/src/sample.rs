//! Short legs with a few long ones, and a walk round one block at the end.

use advent_puzzle::Rng;
use itertools::Itertools;

const LEGS: usize = 150;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut leg = || {
        let blocks = if rng.u8(..30) == 0 { rng.u8(40..200) } else { rng.u8(1..=5) };
        format!("{}{blocks}", if rng.bool() { 'L' } else { 'R' })
    };
    (0..LEGS * scale).map(|_| leg()).join(", ") + ", R1, R1, R1, R2"
}
