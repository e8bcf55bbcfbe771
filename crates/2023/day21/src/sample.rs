//! Scattered rocks, with clear lanes round the edge, through the middle and in a diamond.

use advent_grid::{Grid, Point};
use advent_puzzle::Rng;

use crate::LONGEST_SIDE;

const PLOTS: usize = 131 * 131;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let side = (PLOTS * scale).isqrt().min(LONGEST_SIDE - 1) | 1;
    let half = side as u64 / 2;
    let start = Point::new(half as i64, half as i64);
    let cell = |at: Point| {
        let is_lane = at.x == start.x || at.y == start.y || at.chebyshev(start) == half;
        let is_clear = is_lane || at.manhattan(start).abs_diff(half) < 4 || rng.u8(..8) > 0;
        if at == start {
            b'S'
        } else if is_clear {
            b'.'
        } else {
            b'#'
        }
    };
    Grid::from_fn(side, side, cell).text()
}
