//! Lowest totals, a diagonal at a time, with a vector lane for each row.
//!
//! Diagonal `d` holds the squares with `x + y = d`. Relaxing it lowers each total to the square's
//! risk plus its lowest neighbour's total. The totals are right once no diagonal can be lowered.
//! The first one that might be is always taken next, so only the last few need be kept.

use std::ops::Range;

use advent_grid::Grid;
use advent_kernels::simd::{self, *};

use crate::HIGHEST_RISK;

const LANES: usize = 32;
/// How many diagonals are kept. A route that turns back further is left to the search.
const WINDOW: usize = 32;
/// How often the average diagonal may be relaxed before a search would have been quicker.
const MOST_VISITS: usize = 64;
/// The risk outside the cave, and the total of a square not yet reached. Sums stop here.
const ENDLESS: u16 = u16::MAX;

/// The lowest total risk across `tiles` by `tiles` copies of `tile`, or `None` if routes wind too
/// much or the total does not fit a lane.
pub fn lowest_total(tile: &Grid<u8>, tiles: usize) -> Option<u32> {
    if (tile.width() + tile.height()) * tiles > ENDLESS.into() {
        return None;
    }
    let map = Map::new(tile, tiles);
    dispatch!(simd::level(), simd => sweep(simd, &map))
}

#[inline(always)]
fn sweep<S: Simd>(simd: S, map: &Map) -> Option<u32> {
    let (width, height) = (map.width * map.tiles, map.height * map.tiles);
    let last = width + height - 2;
    let mut window = vec![Diagonal::new(simd, height); WINDOW];
    window[0].totals[1][0] = 0;

    let (mut at, mut opened, mut visits) = (1, 0, 0);
    while at <= last {
        while opened <= at {
            opened += 1;
            window[opened % WINDOW].open(simd, map, opened);
        }
        let [before, current, after] =
            window.get_disjoint_mut([(at - 1) % WINDOW, at % WINDOW, (at + 1) % WINDOW]).ok()?;
        if std::mem::take(&mut current.is_stale) && current.relax(simd, before, after) {
            (before.is_stale, after.is_stale) = (true, true);
            at = (at - 1).max(1);
            visits += 1;
            if opened - (at - 1) >= WINDOW || visits > MOST_VISITS * last {
                return None;
            }
        } else {
            at += 1;
        }
    }
    let total = window[last % WINDOW].totals[1 + (height - 1) / LANES][(height - 1) % LANES];
    (total != ENDLESS).then_some(total.into())
}

/// The rows that a diagonal crosses in a rectangle.
#[inline(always)]
fn rows_crossed(diagonal: usize, width: usize, height: usize) -> Range<usize> {
    diagonal.saturating_sub(width - 1)..height.min(diagonal + 1)
}

/// The whole cave, as one tile's risks in diagonal order.
struct Map {
    width: usize,
    height: usize,
    tiles: usize,
    risks: Vec<u16>,
    /// Where each of the tile's diagonals begins in `risks`.
    starts: Vec<usize>,
}

impl Map {
    fn new(tile: &Grid<u8>, tiles: usize) -> Self {
        let (width, height, cells) = (tile.width(), tile.height(), tile.cells());
        let mut risks = Vec::with_capacity(cells.len() + LANES);
        let mut starts = Vec::with_capacity(width + height);
        for diagonal in 0..width + height - 1 {
            starts.push(risks.len());
            let rows = rows_crossed(diagonal, width, height);
            risks.extend(rows.map(|y| u16::from(cells[y * (width - 1) + diagonal])));
        }
        risks.extend([ENDLESS; LANES]);
        Self { width, height, tiles, risks, starts }
    }

    /// Writes a diagonal's risks by row, and up to a vector of rubbish after them.
    #[inline(always)]
    fn copy_diagonal<S: Simd>(&self, simd: S, diagonal: usize, by_row: &mut [u16]) {
        for down in 0..self.tiles {
            for across in (0..self.tiles).rev() {
                let within = diagonal.wrapping_sub(across * self.width + down * self.height);
                let Some(&start) = self.starts.get(within) else { continue };
                let rows = rows_crossed(within, self.width, self.height);
                let top = down * self.height + rows.start;
                for offset in (0..rows.len().div_ceil(LANES)).map(|vector| vector * LANES) {
                    let risks = u16x32::from_slice(simd, &self.risks[start + offset..][..LANES]);
                    let raised = risks + (across + down) as u16;
                    // Up to the highest risk, the subtraction wraps round and loses.
                    let wrapped = (raised - 1).min(raised - 1 - u16::from(HIGHEST_RISK)) + 1;
                    wrapped.store_slice(&mut by_row[top + offset..][..LANES]);
                }
            }
        }
    }
}

#[derive(Clone)]
struct Diagonal<S: Simd> {
    risks: Vec<u16>,
    /// By row, with a spare vector at each end.
    totals: Vec<u16x32<S>>,
    /// The vectors of rows that the diagonal crosses, not counting the spare one.
    vectors: Range<usize>,
    /// Whether a neighbour has been lowered since this was relaxed.
    is_stale: bool,
}

impl<S: Simd> Diagonal<S> {
    #[inline(always)]
    fn new(simd: S, height: usize) -> Self {
        let vectors = height.div_ceil(LANES) + 2;
        Self {
            risks: vec![ENDLESS; vectors * LANES],
            totals: vec![u16x32::splat(simd, ENDLESS); vectors],
            vectors: 0..0,
            is_stale: false,
        }
    }

    /// Takes on the squares of `diagonal`, none of them reached.
    #[inline(always)]
    fn open(&mut self, simd: S, map: &Map, diagonal: usize) {
        let rows = rows_crossed(diagonal, map.width * map.tiles, map.height * map.tiles);
        let endless = u16x32::splat(simd, ENDLESS);
        self.vectors = rows.start / LANES..rows.end.div_ceil(LANES);
        self.totals[self.vectors.start..self.vectors.end + 2].fill(endless);
        endless.store_slice(&mut self.risks[self.vectors.start * LANES..][..LANES]);
        map.copy_diagonal(simd, diagonal, &mut self.risks);
        endless.store_slice(&mut self.risks[rows.end..][..LANES]);
        self.is_stale = true;
    }

    /// Says whether any total fell.
    #[inline(always)]
    fn relax(&mut self, simd: S, before: &Self, after: &Self) -> bool {
        let Range { start, end } = self.vectors;
        let totals = self.totals[1..][start..end].iter_mut();
        let risks = self.risks[start * LANES..].chunks_exact(LANES);
        let beside = before.totals[start..].windows(2).zip(after.totals[start + 1..].windows(2));
        let mut changes = u16x32::splat(simd, 0);
        for ((total, risk), (before, after)) in totals.zip(risks).zip(beside) {
            let (left, above) = (before[1], before[0].slide::<{ LANES - 1 }>(before[1]));
            let (right, below) = (after[0], after[0].slide::<1>(after[1]));
            let nearest = left.min(above).min(right.min(below));
            let lowered = nearest.saturating_add(u16x32::from_slice(simd, risk)).min(*total);
            changes |= lowered ^ *total;
            *total = lowered;
        }
        changes.simd_ne(0).any_true()
    }
}
