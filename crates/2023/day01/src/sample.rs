//! Letters, figures and words in any order, with a figure on every line.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::WORDS;

const LINES: usize = 1000;

fn line(rng: &mut Rng, most_pieces: u8) -> String {
    let mut pieces = vec![rng.u8(1..=9).to_string()];
    for _ in 0..rng.u8(..most_pieces) {
        pieces.push(match rng.u8(..10) {
            0..2 => rng.u8(1..=9).to_string(),
            2..5 => WORDS[rng.usize(..WORDS.len())].into(),
            5 => ["twone", "eightwo", "oneight"][rng.usize(..3)].into(),
            _ => (0..rng.u8(1..8)).map(|_| rng.lowercase()).collect(),
        });
    }
    rng.shuffle(&mut pieces);
    pieces.concat()
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..LINES * scale).map(|_| line(rng, 10)).join("\n")
}

pub fn small(rng: &mut Rng) -> String {
    (0..rng.u8(1..=2)).map(|_| line(rng, 4)).join("\n")
}
