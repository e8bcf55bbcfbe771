//! Bellman and Ford's method, 32 blocks at a time.
//!
//! A sweep down the city takes each row in turn: first the runs that come down into it, and then
//! the runs along it that follow those. So one sweep follows a route for as long as it never goes
//! up. Sweeps alternate until one changes nothing, and then no move can improve any loss.

use advent_grid::Grid;
use advent_kernels::simd::{self, Simd, SimdBase, SimdInt, SimdMask, dispatch, u16x32};

use crate::Runs;

const LANES: usize = 32;
/// Sums stop here. It is also the loss of the margin round the city, which no run can cross.
const FAR: u16 = u16::MAX;
/// A route that winds more than this is found sooner by a search.
const MOST_SWEEPS: usize = 300;

struct Tables {
    stride: usize,
    blocks: Vec<u16>,
    /// The least losses so far with which to stop at each block, after a run along a row.
    by_row: Vec<u16>,
    by_column: Vec<u16>,
    shortest: usize,
    longest: usize,
}

#[inline(always)]
fn load<S: Simd>(simd: S, table: &[u16], at: usize) -> u16x32<S> {
    u16x32::from_slice(simd, &table[at..at.wrapping_add(LANES)])
}

/// Stores what is lower than the table's own, and says whether anything was.
#[inline(always)]
fn improve<S: Simd>(simd: S, table: &mut [u16], at: usize, losses: u16x32<S>) -> bool {
    let known = load(simd, table, at);
    losses.min(known).store_slice(&mut table[at..at + LANES]);
    losses.simd_lt(known).any_true()
}

impl Tables {
    /// The least losses of runs that start from a stop in `from`, and end at `at` and the blocks
    /// after it. `back` leads one block towards their start.
    #[inline(always)]
    fn arriving<S: Simd>(&self, simd: S, from: &[u16], at: usize, back: isize) -> u16x32<S> {
        let (mut at, mut best, mut run) = (at, u16x32::splat(simd, FAR), u16x32::splat(simd, 0));
        for length in 1..self.longest.wrapping_add(1) {
            run = run.saturating_add(load(simd, &self.blocks, at));
            at = at.wrapping_add_signed(back);
            if length >= self.shortest {
                best = best.min(run.saturating_add(load(simd, from, at)));
            }
        }
        best
    }

    /// Whether the losses settle.
    #[inline(always)]
    fn settle<S: Simd>(&mut self, simd: S, width: usize, height: usize) -> bool {
        for sweep in 0..MOST_SWEEPS {
            let is_down = sweep % 2 == 0;
            let back = if is_down { -(self.stride as isize) } else { self.stride as isize };
            let mut is_settled = true;
            for index in 0..height {
                let y = if is_down { index } else { height - 1 - index };
                let first = (y + self.longest) * self.stride;
                let mut has_improved = sweep == 0;
                for at in (first..first + width).step_by(LANES) {
                    let losses = self.arriving(simd, &self.by_row, at, back);
                    has_improved |= improve(simd, &mut self.by_column, at, losses);
                }
                if has_improved {
                    is_settled = false;
                    for at in (first..first + width).step_by(LANES) {
                        let from_left = self.arriving(simd, &self.by_column, at, -1);
                        let from_right = self.arriving(simd, &self.by_column, at, 1);
                        improve(simd, &mut self.by_row, at, from_left.min(from_right));
                    }
                }
            }
            if is_settled {
                return true;
            }
        }
        false
    }
}

/// `None` if the route winds too much, its loss does not fit 16 bits, or there is none.
pub fn least_loss(city: &Grid<u8>, runs: &Runs) -> Option<u64> {
    let (width, height, shortest, longest) =
        (city.width(), city.height(), *runs.start(), *runs.end());
    let stride = (width + 1).next_multiple_of(LANES);
    let far = || vec![FAR; stride * (height + 2 * longest)];
    let mut tables =
        Tables { stride, blocks: far(), by_row: far(), by_column: far(), shortest, longest };
    let start = longest * stride;
    for (wide, row) in tables.blocks[start..].chunks_exact_mut(stride).zip(city.rows()) {
        wide.iter_mut().zip(row).for_each(|(wide, &block)| *wide = block.into());
    }
    (tables.by_row[start], tables.by_column[start]) = (0, 0);
    let is_settled = dispatch!(simd::level(), simd => tables.settle(simd, width, height));
    let factory = start + (height - 1) * stride + width - 1;
    let loss = tables.by_row[factory].min(tables.by_column[factory]);
    (is_settled && loss < FAR).then_some(loss.into())
}
