//! A sea floor that is half full, and jams about as soon as a real one.

use advent_grid::Grid;
use advent_puzzle::Rng;

use crate::{parse, part1};

/// The most steps for each column. Real floors take 2 to 4.5, and random ones can take 10.
const PATIENCE: usize = 5;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let [width, height] = [139, 137].map(|side| (side * side * scale).isqrt());
    loop {
        let map =
            Grid::from_fn(width, height, |_| ['>', 'v', '.', '.'][rng.usize(..4)]).to_string();
        if parse(&map)
            .and_then(|herds| part1(&herds))
            .is_ok_and(|steps| steps as usize <= PATIENCE * width)
        {
            return map;
        }
    }
}
