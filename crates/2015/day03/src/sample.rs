//! A random walk.

use advent_puzzle::Rng;

fn walk(rng: &mut Rng, arrows: usize) -> String {
    (0..arrows).map(|_| ['^', 'v', '<', '>'][rng.usize(..4)]).collect()
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    walk(rng, 8192 * scale)
}

pub fn small(rng: &mut Rng) -> String {
    let pairs = rng.usize(1..=8);
    walk(rng, 2 * pairs)
}

/// Whether the arrows come in whole pairs, one for each courier.
pub fn is_realistic(input: &str) -> bool {
    input.trim_end().len().is_multiple_of(2)
}
