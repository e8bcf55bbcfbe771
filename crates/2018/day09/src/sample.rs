//! A few hundred players and some 70,000 marbles.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let marbles = rng.usize(70_000..73_000) * scale.min(100);
    format!("{} players; last marble is worth {marbles} points", rng.u16(400..500))
}

pub fn small(rng: &mut Rng) -> String {
    format!("{} players; last marble is worth {} points", rng.u8(2..20), rng.u8(23..=120))
}
