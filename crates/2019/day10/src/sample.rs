//! A square field, a third of it asteroids, with one best place.

use advent_grid::Grid;
use advent_puzzle::Rng;

use crate::{BET, parse, part1, part2};

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (rng.usize(900..1200) * scale.min(40)).isqrt();
    loop {
        let map =
            Grid::from_fn(side, side, |_| if rng.u8(..3) == 0 { '#' } else { '.' }).to_string();
        if parse(&map).and_then(|field| part2(&field)).is_ok() {
            return map;
        }
    }
}

/// About the smallest field in which the laser's first sweep takes 200, as it does in real ones.
pub fn small(rng: &mut Rng) -> String {
    loop {
        let map = Grid::from_fn(19, 19, |_| if rng.u8(..9) == 0 { '.' } else { '#' }).to_string();
        let fits = |field| {
            part1(&field).is_ok_and(|seen| usize::from(seen) >= BET) && part2(&field).is_ok()
        };
        if parse(&map).is_ok_and(fits) {
            return map;
        }
    }
}
