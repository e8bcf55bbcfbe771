//! A core that one letter keeps from folding up, padded with pairs that react.

use advent_puzzle::Rng;

use crate::POLARITY;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let wedge = rng.lowercase() as u8;
    let core = folded(rng, 2500 * scale);
    let mut polymer = Vec::new();
    for unit in core {
        polymer.push(unit);
        if rng.u8(..12) == 0 {
            polymer.push(wedge);
        }
        let pairs = rng.usize(..9);
        polymer.extend(folded(rng, pairs));
    }
    polymer.extend((0..4600 * scale).map(|_| rng.alphabetic() as u8));
    polymer.into_iter().map(char::from).collect()
}

/// Few letters, so that many units react.
pub fn small(rng: &mut Rng) -> String {
    (0..rng.usize(6..=16)).map(|_| char::from(b"aAmMzZ"[rng.usize(..6)])).collect()
}

/// A polymer that reacts away to nothing.
fn folded(rng: &mut Rng, pairs: usize) -> Vec<u8> {
    let (mut units, mut open) = (Vec::new(), Vec::new());
    for _ in 0..pairs {
        let unit = rng.alphabetic() as u8;
        units.push(unit);
        open.push(unit ^ POLARITY);
        if rng.bool() {
            units.extend(open.pop());
        }
    }
    units.extend(open.iter().rev());
    units
}
