//! A cave dug by a random walk, with goblins mostly in one half and elves in the other.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

use crate::{Map, part1, part2};

const SIDE: usize = 32;

pub fn generate(rng: &mut Rng, _: usize) -> String {
    loop {
        let (mut map, mut digger) = (Grid::filled(SIDE, SIDE, b'#'), Point::new(16, 16));
        let mut dug = Vec::new();
        while dug.len() < 450 {
            if std::mem::replace(&mut map[digger], b'.') == b'#' {
                dug.push((digger.y + rng.i64(0..20), digger));
            }
            let next = digger.neighbours4()[rng.usize(..4)];
            if next.x.min(next.y) > 0 && next.x.max(next.y) < SIDE as i64 - 1 {
                digger = next;
            }
        }
        dug.sort_by_key(|&(height, _)| height);
        for (place, &(_, point)) in dug.iter().step_by(15).enumerate() {
            map[point] = if place < 20 { b'G' } else { b'E' };
        }
        let map = Map(map);
        if part1(&map).and(part2(&map)).is_ok() {
            return map.0.text();
        }
    }
}
