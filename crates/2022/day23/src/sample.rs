//! A square that is half elves.

use advent_grid::Grid;
use advent_puzzle::Rng;

use crate::{ROUNDS, parse, part2};

/// More elves need more rounds as well as more room, so the work soon passes the limit.
const MAX_SCALE: usize = 20;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (rng.usize(70..=75).pow(2) * scale.min(MAX_SCALE)).isqrt();
    Grid::from_fn(side, side, |_| if rng.bool() { '#' } else { '.' }).to_string()
}

pub fn small(rng: &mut Rng) -> String {
    loop {
        let side = rng.usize(4..=6);
        let map = Grid::from_fn(side, side, |_| if rng.bool() { '#' } else { '.' }).to_string();
        if is_realistic(&map) {
            return map;
        }
    }
}

/// Whether the elves are still moving when part 1 ends, since many solvers play both in one loop.
pub fn is_realistic(input: &str) -> bool {
    parse(input).and_then(|grove| part2(&grove)).is_ok_and(|round| round > ROUNDS as u64)
}
