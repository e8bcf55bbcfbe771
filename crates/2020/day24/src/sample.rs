//! Roundabout walks to tiles near the reference tile. Some tiles are reached twice.

use std::ops::Range;

use advent_grid::hex::{Hex, Pointy};
use advent_puzzle::Rng;

const RADIUS: f64 = 16.0;
const SHORTEST_WALK: usize = 15;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut tiles: Vec<_> = Hex::ORIGIN.range((RADIUS * (scale as f64).sqrt()) as u32).collect();
    rng.shuffle(&mut tiles);
    tiles.truncate(rng.usize(330..520) * scale);
    tiles.extend_from_within(..tiles.len() / 8);
    rng.shuffle(&mut tiles);
    tiles
        .into_iter()
        .map(|end| walk_to(rng, end, SHORTEST_WALK..SHORTEST_WALK + 9))
        .collect::<Vec<_>>()
        .join("\n")
}

/// A few short walks, which end close together and often on the same tile.
pub fn small(rng: &mut Rng) -> String {
    let tiles: Vec<_> = Hex::ORIGIN.range(rng.u32(1..=2)).collect();
    let count = rng.u8(2..=6);
    let walk = |_| {
        let end = tiles[rng.usize(..tiles.len())];
        walk_to(rng, end, 1..4)
    };
    (0..count).map(walk).collect::<Vec<_>>().join("\n")
}

fn walk_to(rng: &mut Rng, end: Hex, lengths: Range<usize>) -> String {
    let line: Vec<_> = Hex::ORIGIN.line_to(end).collect();
    let direction =
        |pair: &[Hex]| Pointy::ALL.into_iter().find(|way| pair[0] + way.step() == pair[1]);
    let mut steps: Vec<_> = line.windows(2).filter_map(direction).collect();
    let length = rng.usize(lengths);
    while steps.len() < length {
        let detour = Pointy::ALL[rng.usize(..6)];
        steps.extend([detour, detour.turn(3)]);
    }
    rng.shuffle(&mut steps);
    steps.into_iter().map(Pointy::name).collect()
}
