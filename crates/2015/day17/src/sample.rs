//! Containers of up to 50 litres, four of which hold 150 between them.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{parse, part1};

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let (one, other) = (rng.u8(25..=50), rng.u8(25..=50));
    let mut sizes = vec![one, 75 - one, other, 75 - other];
    sizes.resize_with(20 * scale, || rng.u8(1..=50));
    rng.shuffle(&mut sizes);
    sizes.iter().join("\n")
}

/// Multiples of ten, so that sizes repeat and many choices fit.
pub fn small(rng: &mut Rng) -> String {
    loop {
        let input = (0..rng.u8(4..=8)).map(|_| 10 * rng.u8(1..=5)).join("\n");
        if is_realistic(&input) {
            return input;
        }
    }
}

/// Whether there is a way to hold the eggnog.
pub fn is_realistic(input: &str) -> bool {
    parse(input).and_then(|sizes| part1(&sizes)).is_ok_and(|ways| ways > 0)
}
