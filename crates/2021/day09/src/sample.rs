//! Basins that spread from scattered low points, with ridges where they meet.

use std::collections::VecDeque;

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

use crate::{LARGEST, RIDGE, parse};

const CELLS: usize = 10_000;
const CELLS_A_BASIN: usize = 40;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (CELLS * scale).isqrt();
    floor(rng, side, side * side / CELLS_A_BASIN)
}

pub fn small(rng: &mut Rng) -> String {
    loop {
        let (side, low_points) = (rng.usize(4..=6), rng.usize(4..=6));
        let input = floor(rng, side, low_points);
        if is_realistic(&input) {
            return input;
        }
    }
}

/// Whether there are enough basins, and all of each flows down to its one low point.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|cave| {
        let is_bottom = |&&at: &&Point| cave.0.neighbours4(at).all(|(_, &next)| next >= cave.0[at]);
        let basins = cave.basins();
        basins.len() >= LARGEST && basins.iter().all(|it| it.iter().filter(is_bottom).count() == 1)
    })
}

fn floor(rng: &mut Rng, side: usize, low_points: usize) -> String {
    let mut heights = Grid::filled(side, side, RIDGE);
    let mut basins = Grid::filled(side, side, None);
    let mut frontier = VecDeque::new();
    for basin in 0..low_points {
        let low_point = Point::new(rng.i64(0..side as i64), rng.i64(0..side as i64));
        frontier.push_back((low_point, basin, rng.u8(..3) * rng.u8(..3)));
    }
    // Every cell but a low point has a lower neighbour, so each basin has one low point.
    while let Some((point, basin, height)) = frontier.pop_front() {
        let is_foreign =
            |&next: &Point| matches!(basins.get(next), Some(&Some(other)) if other != basin);
        if basins.get(point) != Some(&None) || point.neighbours4().iter().any(is_foreign) {
            continue;
        }
        (basins[point], heights[point]) = (Some(basin), height);
        for next in point.neighbours4() {
            let next_height = height + 1 + u8::from(rng.u8(..4) == 0);
            if next_height < RIDGE {
                frontier.push_back((next, basin, next_height));
            }
        }
    }
    heights.to_string()
}
