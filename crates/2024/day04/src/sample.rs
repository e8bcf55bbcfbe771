//! A square of the four letters at random, with words written over them.

use advent_grid::{Direction8, Grid, Point};
use advent_puzzle::Rng;

fn search(rng: &mut Rng, side: usize, words: usize) -> String {
    let mut letters = Grid::from_fn(side, side, |_| b"XMAS"[rng.usize(..4)]);
    for _ in 0..words {
        let start = Point::new(rng.i64(0..side as i64), rng.i64(0..side as i64));
        let step = Direction8::ALL[rng.usize(..8)].step();
        // A word that meets the edge is left unfinished, as a near miss.
        for (&letter, steps) in b"XMAS".iter().zip(0..) {
            if let Some(cell) = letters.get_mut(start + step * steps) {
                *cell = letter;
            }
        }
    }
    letters.text()
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (140 * 140 * scale).isqrt();
    search(rng, side, side * side)
}

pub fn small(rng: &mut Rng) -> String {
    let side = rng.usize(4..=7);
    search(rng, side, side * side)
}
