//! A sea floor that is half full, and jams about as soon as a real one.

use advent_grid::Grid;
use advent_puzzle::Rng;

use crate::{parse, part1};

/// The most steps for each column. Real floors take 2 to 4.5, and random ones can take 10.
const PATIENCE: usize = 5;

fn floor(rng: &mut Rng, width: usize, height: usize, squares: &[char]) -> String {
    loop {
        let map = Grid::from_fn(width, height, |_| squares[rng.usize(..squares.len())]).to_string();
        let steps = parse(&map).and_then(|herds| part1(&herds));
        if steps.is_ok_and(|steps| (2..=PATIENCE * width).contains(&(steps as usize))) {
            return map;
        }
    }
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let [width, height] = [139, 137].map(|side| (side * side * scale).isqrt());
    floor(rng, width, height, &['>', 'v', '.', '.'])
}

/// Fuller than a real floor, as a small one seldom jams otherwise.
pub fn small(rng: &mut Rng) -> String {
    let (width, height) = (rng.usize(3..=6), rng.usize(3..=5));
    floor(rng, width, height, &['>', 'v', '.'])
}
