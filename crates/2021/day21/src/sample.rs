//! Two starting spaces. The puzzle has one size.

use advent_puzzle::Rng;

use crate::SPACES;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    describe(rng.usize(1..=SPACES), rng.usize(1..=SPACES))
}

pub fn small(rng: &mut Rng) -> String {
    generate(rng, 1)
}

pub fn describe(first: usize, second: usize) -> String {
    format!("Player 1 starting position: {first}\nPlayer 2 starting position: {second}")
}
