//! Rules that are given as a table, with no pattern for `&` and `|` to follow.
//!
//! The 512 entries are 64 bytes, which one vector shuffle looks up. Each byte of a vector does one
//! cell, so eight passes do a byte's eight cells.

use advent_kernels::simd::{self, Bytes, Select, Simd, SimdBase, dispatch, u8x64, u64x8};

use super::step::{Rows, Sides, step_strip};
use super::{Around, BitGrid};

/// What becomes of a cell, for each way that the 3 × 3 square around it can be.
///
/// ```
/// use advent_automata::bit_grid::{BitGrid, Table};
///
/// let copy_top_left = Table::new(|square| square & 0b100_000_000 != 0);
/// let corner = BitGrid::from_fn(3, 2, |point| point.x + point.y == 0);
/// assert_eq!(copy_top_left.step(&corner).to_string(), "...\n.#.");
/// ```
#[derive(Clone, Debug)]
pub struct Table {
    /// The top and middle rows pick a byte and the bottom row a bit, each with its left cell lowest.
    entries: [u8; 64],
}

impl Table {
    /// `is_on` gets each square as a nine-bit number, in reading order from the highest bit.
    pub fn new(is_on: impl Fn(usize) -> bool) -> Self {
        const MIRRORED: [usize; 8] = [0, 4, 2, 6, 1, 5, 3, 7];
        let entry = |index: usize| {
            let upper_rows = MIRRORED[index % 8] << 6 | MIRRORED[index / 8] << 3;
            (0..8).fold(0, |bits, bit| bits | u8::from(is_on(upper_rows | MIRRORED[bit])) << bit)
        };
        Self { entries: std::array::from_fn(entry) }
    }

    /// Applies the table to every cell at once. Everything outside the grid is off.
    pub fn step(&self, grid: &BitGrid) -> BitGrid {
        let (layout, mut next) = (grid.layout, BitGrid::scratch(grid.layout));
        dispatch!(simd::level(), simd => {
            for strip in 0..layout.strips() {
                step_strip(
                    simd,
                    Sides::new(layout, strip, false),
                    [&grid.words],
                    &mut [&mut next.words],
                    #[inline(always)]
                    |[cells]| [self.look_up(simd, cells)],
                );
            }
        });
        next
    }

    #[inline(always)]
    fn look_up<S: Simd>(&self, simd: S, cells: Rows<S, u64x8<S>>) -> u64x8<S> {
        let entries = u8x64::from_slice(simd, &self.entries);
        let bits = u8x64::from_fn(simd, |index| 1 << (index % 8));
        let mut next = u8x64::splat(simd, 0);
        for place in 0..8 {
            let upper_rows = triples(cells, -1, place) | triples(cells, 0, place) << 3;
            let entry = entries.swizzle_dyn(upper_rows.to_bytes());
            let bit = bits.swizzle_dyn_within_blocks(triples(cells, 1, place).to_bytes());
            next = (entry & bit).simd_eq(0).select(next, next | (1 << place));
        }
        next.bitcast()
    }
}

/// In each byte, the three cells of row `dy` that are centred on that byte's bit `place`.
#[inline(always)]
fn triples<S: Simd>(cells: Rows<S, u64x8<S>>, dy: i32, place: u32) -> u64x8<S> {
    let moved = if place < 6 { cells.at(-1, dy) >> place } else { cells.at(1, dy) >> (place - 2) };
    moved & u64::from_le_bytes([0b111; 8])
}
