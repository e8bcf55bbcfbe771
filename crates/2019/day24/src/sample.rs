//! A scan with bugs on about half of its tiles. The puzzle fixes its size, so there is no scale.

use advent_grid::Grid;
use advent_puzzle::Rng;

use crate::{CENTRE, SIDE, parse, part1};

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    loop {
        let tile = |point| if point != CENTRE && rng.bool() { '#' } else { '.' };
        let scan = Grid::from_fn(SIDE, SIDE, tile).to_string();
        if is_realistic(&scan) {
            return scan;
        }
    }
}

/// A real input is small already.
pub fn small(rng: &mut Rng) -> String {
    generate(rng, 1)
}

/// Whether the bugs never die out.
pub fn is_realistic(input: &str) -> bool {
    parse(input).and_then(|scan| part1(&scan)).is_ok_and(|rating| rating > 0)
}
