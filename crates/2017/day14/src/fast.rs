//! A row is one 128-bit number, and a region is runs of set bits that overlap from row to row.
//!
//! Each run starts as a region of its own, and each overlap with the row above merges two.

use advent_algo::{UnionFind, knot, ones};
use advent_kernels::simd::{self, dispatch};

use crate::SIDE;

/// The knot hash, compiled for the widest vectors that the processor has. It is most of the work.
pub fn hash(text: &str) -> u128 {
    u128::from_be_bytes(dispatch!(simd::level(), _simd => knot::hash(text.as_bytes())))
}

/// The lowest bit of each run of set bits.
fn run_starts(row: u128) -> u128 {
    row & !(row << 1)
}

pub fn regions(rows: &[u128]) -> usize {
    let runs = |row: u128| run_starts(row).count_ones() as usize;
    let run_at = |row: u128, column: usize| runs(row << (SIDE - 1 - column)) - 1;
    let mut regions = UnionFind::new(rows.iter().copied().map(runs).sum());
    let mut first_above = 0;
    for &[above, below] in rows.array_windows() {
        let first_below = first_above + runs(above);
        for column in ones(run_starts(above & below)) {
            regions.union(first_above + run_at(above, column), first_below + run_at(below, column));
        }
        first_above = first_below;
    }
    regions.sets()
}
