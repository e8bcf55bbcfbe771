//! Stepping a stack of planes with a byte for each cell, 64 cells at a time.
//!
//! A generation first sums each cell's 3 × 3 square within its layer, and then adds up those sums
//! over the layers beside it.

use advent_kernels::simd::{self, *};

use crate::Rule;

const LANES: usize = 64;

/// The layout of a layer: its rows end to end, between blank margins.
///
/// Rows need no gap between them, because a world is given room to grow beforehand, and its first
/// and last columns are empty until the last generation.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub width: usize,
    pub height: usize,
}

impl Shape {
    #[inline]
    pub(super) fn grown(self, border: usize) -> Self {
        Self { width: self.width + 2 * border, height: self.height + 2 * border }
    }

    #[inline]
    pub(super) fn offset(self, x: usize, y: usize) -> usize {
        self.margin() + y * self.width + x
    }

    #[inline]
    pub(super) fn bytes(self) -> usize {
        self.offset(0, self.height).next_multiple_of(LANES) + self.margin()
    }

    /// Enough for a corner cell to look at its neighbours.
    #[inline]
    fn margin(self) -> usize {
        (self.width + 1).next_multiple_of(LANES)
    }
}

/// Runs one generation fewer than `in_use` has entries. That says how many layers may be alive in
/// each, and `beside` lists for each layer, in equal shares, those that it touches and itself.
pub(super) fn evolve(
    cells: &mut [u8],
    shape: Shape,
    in_use: &[usize],
    beside: &[usize],
    rule: Rule,
) {
    let touching = beside.len() / in_use[in_use.len() - 1];
    let counts = |alive: bool| -> Vec<u8> {
        let possible = usize::from(!alive)..(9 * touching).min(128);
        possible.filter(|&count| rule.next(alive, count)).map(|count| count as u8).collect()
    };
    let (born, survives) = (counts(false), counts(true));
    let mut squares = vec![0; cells.len()];
    for (generation, &[before, after]) in in_use.array_windows().enumerate() {
        let blank_rows = in_use.len() - 2 - generation;
        let first = shape.offset(0, blank_rows) / LANES;
        let end = shape.offset(0, shape.height - blank_rows).div_ceil(LANES);
        let step = Step { shape, first, end, born: &born, survives: &survives };
        let beside = beside.chunks_exact(touching).take(after);
        dispatch!(simd::level(), simd => {
            step.sum_squares(simd, &cells[..before * shape.bytes()], &mut squares);
            step.apply_rule(simd, cells, &squares[..before * shape.bytes()], beside);
        });
    }
}

/// One generation, over the vectors from `first` up to `end` of each layer.
struct Step<'a> {
    shape: Shape,
    first: usize,
    end: usize,
    born: &'a [u8],
    survives: &'a [u8],
}

impl Step<'_> {
    #[inline(always)]
    fn sum_squares<S: Simd>(&self, simd: S, cells: &[u8], squares: &mut [u8]) {
        let (width, bytes) = (self.shape.width, self.shape.bytes());
        for (cells, squares) in cells.chunks_exact(bytes).zip(squares.chunks_exact_mut(bytes)) {
            for at in (self.first..self.end).map(|vector| vector * LANES) {
                let mut sum = u8x64::splat(simd, 0);
                for middle in [at - width, at, at + width] {
                    let row = &cells[middle - 1..][..LANES + 2];
                    for shift in 0..3 {
                        sum += u8x64::from_slice(simd, &row[shift..][..LANES]);
                    }
                }
                sum.store_slice(&mut squares[at..][..LANES]);
            }
        }
    }

    #[inline(always)]
    fn apply_rule<'a, S: Simd>(
        &self,
        simd: S,
        cells: &mut [u8],
        squares: &[u8],
        beside: impl Iterator<Item = &'a [usize]>,
    ) {
        let vectors = self.shape.bytes() / LANES;
        let squares = squares.as_chunks::<LANES>().0;
        let (dead, alive) = (u8x64::splat(simd, 0), u8x64::splat(simd, 1));
        for (cells, beside) in cells.as_chunks_mut().0.chunks_exact_mut(vectors).zip(beside) {
            for (at, cells) in (self.first..).zip(&mut cells[self.first..self.end]) {
                // A count that saturates is beyond every rule's, as the true one is.
                let mut block = dead;
                for layer in beside {
                    if let Some(square) = squares.get(layer.wrapping_mul(vectors).wrapping_add(at))
                    {
                        block = block.saturating_add(u8x64::load_array_ref(simd, square));
                    }
                }
                let old = u8x64::load_array_ref(simd, cells);
                let (neighbours, mut new) = (block - old, dead);
                for (counts, who) in [(self.born, alive - old), (self.survives, old)] {
                    for &count in counts {
                        new |= neighbours.simd_eq(count).select(who, dead);
                    }
                }
                new.store_array(cells);
            }
        }
    }
}
