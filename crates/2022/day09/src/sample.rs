//! A random walk whose strides lengthen.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let count = 2000 * scale;
    let mut motion = |index| {
        format!(
            "{} {}",
            ['U', 'D', 'L', 'R'][rng.usize(..4)],
            rng.usize(1..=2 + 18 * index / count)
        )
    };
    (0..count).map(&mut motion).join("\n")
}

/// Some motions are long enough to move the tail of the long rope.
pub fn small(rng: &mut Rng) -> String {
    let count = rng.u8(2..=7);
    let motion = |_| format!("{} {}", ['U', 'D', 'L', 'R'][rng.usize(..4)], rng.u8(1..=12));
    (0..count).map(motion).join("\n")
}
