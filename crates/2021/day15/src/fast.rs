//! The best routes run mostly down and right, so a whole diagonal of totals is worked out at once.
//! A cave that winds too much for that goes to a tuned search.

pub mod buckets;
pub mod diagonals;

use advent_grid::Grid;

/// The lowest total risk across `tiles` by `tiles` copies of `tile`.
pub fn lowest_total(tile: &Grid<u8>, tiles: usize) -> u32 {
    diagonals::lowest_total(tile, tiles).unwrap_or_else(|| buckets::lowest_total(tile, tiles))
}
