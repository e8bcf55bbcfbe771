//! Short legs with a few long ones, and a walk round one block at the end.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{parse, part2};

const LEGS: usize = 150;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut leg = || {
        let blocks = if rng.u8(..30) == 0 { rng.u8(40..200) } else { rng.u8(1..=5) };
        format!("{}{blocks}", if rng.bool() { 'L' } else { 'R' })
    };
    (0..LEGS * scale).map(|_| leg()).join(", ") + ", R1, R1, R1, R2"
}

pub fn small(rng: &mut Rng) -> String {
    loop {
        let count = rng.u8(4..=9);
        let leg = |_| {
            let blocks = if rng.u8(..8) == 0 { rng.u8(10..=12) } else { rng.u8(1..=4) };
            format!("{}{blocks}", if rng.bool() { 'L' } else { 'R' })
        };
        let input = (0..count).map(leg).join(", ");
        if parse(&input).and_then(|legs| part2(&legs)).is_ok() {
            return input;
        }
    }
}
