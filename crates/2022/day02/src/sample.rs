//! Rounds drawn at random.

use advent_puzzle::Rng;
use itertools::Itertools;

fn guide(rng: &mut Rng, rounds: usize) -> String {
    (0..rounds).map(|_| format!("{} {}", rng.char('A'..='C'), rng.char('X'..='Z'))).join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    guide(rng, 2500 * scale)
}

pub fn small(rng: &mut Rng) -> String {
    let rounds = rng.usize(1..=3);
    guide(rng, rounds)
}
