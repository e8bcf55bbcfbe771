//! A sea floor that is half full, which nearly always jams.

use advent_grid::Grid;
use advent_puzzle::Rng;

use crate::{parse, part1};

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let [width, height] = [139, 137].map(|side| (side * side * scale).isqrt());
    loop {
        let map =
            Grid::from_fn(width, height, |_| ['>', 'v', '.', '.'][rng.usize(..4)]).to_string();
        if parse(&map).and_then(|herds| part1(&herds)).is_ok() {
            return map;
        }
    }
}
