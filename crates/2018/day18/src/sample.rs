//! Scattered trees and lumberyards that end in a cycle, not in bare ground.

use advent_automata::cycle;
use advent_grid::Grid;
use advent_puzzle::Rng;

use crate::{fast, parse};

const ACRES: usize = 50 * 50;
/// The cycle is seen within this many minutes for each acre of a side.
const PATIENCE: usize = 25;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    cycling_land(rng, (ACRES * scale).isqrt())
}

pub fn small(rng: &mut Rng) -> String {
    let side = rng.usize(9..=11);
    cycling_land(rng, side)
}

fn cycling_land(rng: &mut Rng, side: usize) -> String {
    loop {
        let map =
            Grid::from_fn(side, side, |_| ['|', '#', '.', '.', '.'][rng.usize(..5)]).to_string();
        let land = parse(&map).expect("a map of acres");
        let end = cycle::settle(land, (PATIENCE * side) as u64, fast::minute_later);
        if matches!(end, Err(cycle::Error::Oscillates { .. })) {
            return map;
        }
    }
}
