//! Five lines of random moves.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let line = |_| -> String {
        (0..rng.usize(300..600) * scale).map(|_| ['U', 'D', 'L', 'R'][rng.usize(..4)]).collect()
    };
    (0..5).map(line).join("\n")
}
