//! Scattered obstacles, changed one at a time wherever that makes the guard's route longer.

use std::cell::OnceCell;

use advent_grid::{Direction, Grid, Point};
use advent_puzzle::Rng;

use crate::{Guard, LONGEST_SIDE, Lab, OBSTACLE};

const ATTEMPTS: usize = 300;

/// A square in which about one tile in `rarity` is an obstacle, and which the guard leaves.
fn scattered(rng: &mut Rng, side: usize, rarity: u8, at: Point) -> Lab {
    let start = Guard { at, facing: Direction::Up };
    let mut map =
        Grid::from_fn(side, side, |_| if rng.u8(..rarity) == 0 { OBSTACLE } else { b'.' });
    (map[at], map[start.ahead()]) = (b'^', b'.');
    // On a large map nearly every walk ends in a loop, so mending beats trying again.
    while let (Some(turn), _) = start.repeated_turn(&map) {
        map[turn.ahead()] = b'.';
    }
    Lab { map, start, approaches: OnceCell::new() }
}

/// Adds obstacles near the end of the route, and keeps those that make it longer.
fn lengthened(rng: &mut Rng, mut lab: Lab, attempts: usize) -> String {
    let mut route = lab.walk().unwrap_or_default();
    for _ in 0..attempts {
        let end = &route[route.len().saturating_sub(lab.map.width()).max(1)..];
        let Some(guard) = rng.choice(end) else { break };
        let place = guard.ahead();
        lab.map[place] = OBSTACLE;
        match lab.walk() {
            Some(longer) if longer.len() > route.len() => route = longer,
            _ => lab.map[place] = b'.',
        }
    }
    lab.map.text()
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (130 * 130 * scale).isqrt().min(LONGEST_SIDE);
    let lab = scattered(rng, side, 21, Point::new(side as i64 / 2, side as i64 / 2));
    lengthened(rng, lab, ATTEMPTS.div_ceil(scale))
}

pub fn small(rng: &mut Rng) -> String {
    let side = rng.i64(5..=7);
    let start = Point::new(rng.i64(1..side - 1), rng.i64(2..side - 1));
    let lab = scattered(rng, side as usize, 6, start);
    lengthened(rng, lab, 5)
}
