//! Lines of random moves.

use std::ops::Range;

use advent_puzzle::Rng;
use itertools::Itertools;

fn document(rng: &mut Rng, lines: usize, moves: Range<usize>) -> String {
    let line = |_| -> String {
        (0..rng.usize(moves.clone())).map(|_| ['U', 'D', 'L', 'R'][rng.usize(..4)]).collect()
    };
    (0..lines).map(line).join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    document(rng, 5, 300 * scale..600 * scale)
}

pub fn small(rng: &mut Rng) -> String {
    let lines = rng.usize(2..=5);
    document(rng, lines, 1..8)
}
