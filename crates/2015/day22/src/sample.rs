//! A boss who can be beaten in hard mode. Samples do not scale, since a stronger one cannot.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    format!("Hit Points: {}\nDamage: {}", rng.u8(50..=71), rng.u8(8..=10))
}

/// A weaker boss, whose duel is short enough to play out on paper.
pub fn small(rng: &mut Rng) -> String {
    format!("Hit Points: {}\nDamage: {}", rng.u8(10..=45), rng.u8(8..=10))
}
