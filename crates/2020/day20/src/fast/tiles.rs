//! Square tiles as rows of bits, and their eight orientations.

use advent_kernels::simd::{self, *};

use crate::Jigsaw;

const BLOCK_ROWS: usize = 8;

/// Tiles of one size.
pub struct Tiles {
    count: usize,
    pub side: usize,
    /// The rows of one tile after another, with the leftmost cell in the lowest bit. A blank
    /// block follows the last.
    rows: Vec<u64>,
}

/// A tile's index times 8, plus bits for how it lies. It is transposed first, then flipped.
#[derive(Clone, Copy)]
pub struct Placed(pub usize);

impl Placed {
    const FLIP_X: usize = 1;
    const FLIP_Y: usize = 2;
    const TRANSPOSE: usize = 4;

    pub fn tile(self) -> usize {
        self.0 / 8
    }

    fn has(self, bit: usize) -> bool {
        self.0 & bit != 0
    }

    /// With its bottom at the top.
    pub fn flipped_y(self) -> Self {
        Self(self.0 ^ Self::FLIP_Y)
    }

    /// With its left side at the top, and the other way round.
    pub fn transposed(self) -> Self {
        let differ = self.has(Self::FLIP_X) != self.has(Self::FLIP_Y);
        Self(self.0 ^ Self::TRANSPOSE ^ (usize::from(differ) * (Self::FLIP_X | Self::FLIP_Y)))
    }
}

impl Tiles {
    pub fn new(&Jigsaw { ref tiles, side, .. }: &Jigsaw) -> Self {
        let bits = |row: &[bool]| row.iter().rfold(0, |bits, &cell| bits << 1 | u64::from(cell));
        let mut rows = Vec::with_capacity(tiles.len() * side + BLOCK_ROWS);
        for tile in tiles {
            rows.extend(tile.cells.rows().map(bits));
        }
        rows.extend([0; BLOCK_ROWS]);
        Self { count: tiles.len(), side, rows }
    }

    /// Row `y` of a tile as it lies.
    #[inline(always)]
    pub fn row<S: Simd>(&self, simd: S, placed: Placed, y: usize) -> u64 {
        let rows = &self.rows[placed.tile() * self.side..];
        let y = if placed.has(Placed::FLIP_Y) { self.side - 1 - y } else { y };
        let cells = if placed.has(Placed::TRANSPOSE) {
            let mut column = 0;
            for first in (0..self.side).step_by(BLOCK_ROWS) {
                let block = u64x8::from_slice(simd, &rows[first..][..BLOCK_ROWS]);
                column |= (block & (1 << y)).simd_gt(0).to_bitmask() << first;
            }
            column & u64::MAX >> (64 - self.side)
        } else {
            rows[y]
        };
        if placed.has(Placed::FLIP_X) { self.reversed(cells) } else { cells }
    }

    #[inline(always)]
    fn reversed(&self, cells: u64) -> u64 {
        cells.reverse_bits() >> (64 - self.side)
    }

    /// The top border of every tile in every orientation, in the order of [`Placed`].
    pub fn tops(&self) -> Vec<u64> {
        dispatch!(simd::level(), simd => self.list_tops(simd))
    }

    #[inline(always)]
    fn list_tops<S: Simd>(&self, simd: S) -> Vec<u64> {
        let mut tops = Vec::with_capacity(8 * self.count);
        for first in (0..8 * self.count).step_by(8) {
            for orientation in [0, 2, 4, 6] {
                let top = self.row(simd, Placed(first | orientation), 0);
                tops.extend([top, self.reversed(top)]);
            }
        }
        tops
    }
}
