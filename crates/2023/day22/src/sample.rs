//! Bricks of one to five cubes in a narrow shaft.

use std::collections::HashSet;

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::MOST_BRICKS;

const BRICKS: usize = 1300;

fn snapshot(rng: &mut Rng, count: usize, side: usize, height: usize) -> String {
    let (mut taken, mut lines) = (HashSet::new(), Vec::new());
    while lines.len() < count {
        let axis = [0, 0, 0, 0, 1, 1, 1, 1, 2][rng.usize(..9)];
        let length = match rng.u8(..60) {
            0 => 1,
            1..15 => 2,
            15..45 => 3,
            45..59 => 4,
            _ => 5,
        };
        let low = [rng.usize(..side), rng.usize(..side), rng.usize(1..=height)];
        let cube = |along| {
            std::array::from_fn::<_, 3, _>(|index| low[index] + along * usize::from(index == axis))
        };
        let high = cube(length - 1);
        if high[0].max(high[1]) < side && (0..length).all(|along| !taken.contains(&cube(along))) {
            taken.extend((0..length).map(cube));
            lines.push(format!("{}~{}", low.iter().join(","), high.iter().join(",")));
        }
    }
    lines.join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let count = (BRICKS * scale).min(MOST_BRICKS);
    snapshot(rng, count, 10, count / 4)
}

pub fn small(rng: &mut Rng) -> String {
    let count = rng.usize(4..=9);
    snapshot(rng, count, 3, count + 2)
}
