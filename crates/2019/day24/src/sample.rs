//! A scan with bugs on about half of its tiles. The puzzle fixes its size, so there is no scale.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

use crate::level::SIDE;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    loop {
        let tile = |point| if point != Point::new(2, 2) && rng.bool() { '#' } else { '.' };
        let scan = Grid::from_fn(SIDE, SIDE, tile).to_string();
        // Real bugs do not die out.
        if crate::parse(&scan).and_then(|scan| crate::part1(&scan)) != Ok(0) {
            return scan;
        }
    }
}
