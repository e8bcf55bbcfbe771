//! Random heights, written over by walks that climb and descend.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

use crate::{parse, part1};

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    hills(rng, (55 * 55 * scale).isqrt())
}

/// A map with at least one trail.
pub fn small(rng: &mut Rng) -> String {
    let side = rng.usize(4..=7);
    loop {
        let map = hills(rng, side);
        if parse(&map).is_ok_and(|map| part1(&map) > 0) {
            return map;
        }
    }
}

fn hills(rng: &mut Rng, side: usize) -> String {
    let mut map = Grid::from_fn(side, side, |_| rng.u8(..10));
    let mut is_free = map.map(|_| true);
    for _ in 0..side * side / 4 {
        let mut at = Point::new(rng.i64(0..side as i64), rng.i64(0..side as i64));
        let from = if is_free[at] { 0 } else { map[at] };
        for height in (from..9).chain((0..=9).rev()) {
            (map[at], is_free[at]) = (height, false);
            let free: Vec<_> = is_free.neighbours4(at).filter(|(_, is_free)| **is_free).collect();
            let Some((next, _)) = rng.choice(free) else { break };
            at = next;
        }
    }
    map.to_string()
}
