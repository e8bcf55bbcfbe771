//! A compact pattern as one bit a cell, in a box that it cannot outgrow.
//!
//! A word holds 64 cells of a row. Words are stored column by column, so one vector is the same 64
//! columns of eight rows, and the rows above and below are loads that differ by one word.

use std::ops::Range;

use advent_algo::ones;
use advent_grid::hex::Hex;
use advent_kernels::simd::{self, *};

use crate::Rule;
use crate::adders::sum3;

/// The rows in a vector.
const BAND: usize = 8;
/// The longest side of a box, in cells. Past it, most of a box is likely to be empty.
const LONGEST_SIDE: u64 = 1024;

#[derive(Clone, Debug)]
pub struct Window {
    /// The cell in the lowest bit of the first word.
    corner: Hex,
    height: usize,
    words: Vec<u64>,
}

/// The columns of words, and the bands of rows, that hold every live cell and its neighbours.
struct Active {
    columns: Range<usize>,
    bands: Range<usize>,
}

impl Window {
    /// `cells` after some generations, unless they could spread beyond the largest box.
    pub fn evolve(cells: &[Hex], rule: Rule, generations: u32) -> Option<Self> {
        let span = |axis: fn(&Hex) -> i64| {
            Some((cells.iter().map(axis).min()?, cells.iter().map(axis).max()?))
        };
        let ((left, right), (top, bottom)) = (span(|hex| hex.q)?, span(|hex| hex.r)?);
        let radius =
            right.abs_diff(left).max(bottom.abs_diff(top)) / 2 + 2 + u64::from(generations);
        if radius > LONGEST_SIDE / 2 {
            return None;
        }
        // The middle lies between two words, so that a pattern touches as few as it can. A word
        // and a band of padding on each side keep every load inside the box.
        let (half_width, half_height) =
            (radius.div_ceil(64) as usize + 1, (radius as usize).next_multiple_of(BAND) + BAND);
        let middle = Hex::new(left.midpoint(right), top.midpoint(bottom));
        let corner = middle - Hex::new(64 * half_width as i64, half_height as i64);
        let mut window =
            Self { corner, height: 2 * half_height, words: vec![0; 4 * half_width * half_height] };
        for &cell in cells {
            let Hex { q, r } = cell - corner;
            window.words[q as usize / 64 * window.height + r as usize] |= 1 << (q % 64);
        }
        let covering = |low: i64, high: i64, unit: usize| {
            (low as usize - 1) / unit..(high as usize + 1) / unit + 1
        };
        let columns = covering(left - corner.q, right - corner.q, 64);
        let active = Active { columns, bands: covering(top - corner.r, bottom - corner.r, BAND) };
        dispatch!(simd::level(), simd => window.run(simd, rule, generations, active));
        Some(window)
    }

    pub fn population(&self) -> usize {
        dispatch!(simd::level(), _simd => self.words.iter().fold(0, |sum, word| word.count_ones().wrapping_add(sum)) as usize)
    }

    pub fn cells(&self) -> Vec<Hex> {
        let mut cells = Vec::new();
        for (index, word) in self.words.iter().copied().enumerate() {
            let start = self.corner
                + Hex::new((index / self.height * 64) as i64, (index % self.height) as i64);
            cells.extend(ones(word).map(|bit| start + Hex::new(bit as i64, 0)));
        }
        cells
    }

    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, rule: Rule, generations: u32, mut active: Active) {
        let outcomes = Outcomes::new(simd, rule);
        let height = self.height;
        // The active part never shrinks, so each generation overwrites all of the one before last.
        let mut next = vec![0; self.words.len()];
        for _ in 0..generations {
            let rows = active.bands.start * BAND..active.bands.end * BAND;
            let (mut at_top, mut at_bottom) = (0, 0);
            for column in active.columns.clone() {
                let with_margins = |column: usize| {
                    &self.words[column * height + rows.start - 1..][..rows.len() + 2]
                };
                let stepped = &mut next[column * height..][rows.clone()];
                let sides =
                    [with_margins(column - 1), with_margins(column), with_margins(column + 1)];
                let seen = step_column(&outcomes, sides, stepped);
                (at_top, at_bottom) = (at_top | stepped[0], at_bottom | stepped[stepped.len() - 1]);
                if column == active.columns.start && (seen & 1).simd_gt(0).any_true() {
                    active.columns.start -= 1;
                }
                if column + 1 == active.columns.end && (seen >> 63).simd_gt(0).any_true() {
                    active.columns.end += 1;
                }
            }
            active.bands = active.bands.start - usize::from(at_top != 0)
                ..active.bands.end + usize::from(at_bottom != 0);
            std::mem::swap(&mut self.words, &mut next);
        }
    }
}

/// Steps one column of words, and gives every bit position that is live in some row. Each of the
/// three columns has one more row than `stepped` at either end.
#[inline(always)]
fn step_column<S: Simd>(
    outcomes: &Outcomes<S>,
    columns: [&[u64]; 3],
    stepped: &mut [u64],
) -> u64x8<S> {
    let simd = outcomes.simd;
    let mut seen = u64x8::splat(simd, 0);
    for (band, stepped) in stepped.as_chunks_mut::<BAND>().0.iter_mut().enumerate() {
        let [left, own, right] = columns;
        let (left, own, right) =
            (rows(simd, left, band), rows(simd, own, band), rows(simd, right, band));
        let (ones_a, twos_a) =
            sum3(own[0], own[0] >> 1 | right[0] << 63, own[1] >> 1 | right[1] << 63);
        let (ones_b, twos_b) =
            sum3(own[2], own[2] << 1 | left[2] >> 63, own[1] << 1 | left[1] >> 63);
        let (twos, fours) = sum3(twos_a, twos_b, ones_a & ones_b);
        let next = outcomes.next(own[1], ones_a ^ ones_b, twos, fours);
        next.store_slice(stepped);
        seen |= next;
    }
    seen
}

/// A band as seen from the row above, its own row and the row below.
#[inline(always)]
fn rows<S: Simd>(simd: S, column: &[u64], band: usize) -> [u64x8<S>; 3] {
    let words = &column[band.wrapping_mul(BAND)..][..BAND + 2];
    [
        u64x8::from_slice(simd, &words[..BAND]),
        u64x8::from_slice(simd, &words[1..=BAND]),
        u64x8::from_slice(simd, &words[2..]),
    ]
}

/// A rule as a table of all-zero and all-one words, by neighbour count.
struct Outcomes<S: Simd> {
    simd: S,
    dead: [u64x8<S>; 7],
    live: [u64x8<S>; 7],
}

impl<S: Simd> Outcomes<S> {
    #[inline(always)]
    fn new(simd: S, rule: Rule) -> Self {
        let none = [u64x8::splat(simd, 0); 7];
        let mut table = Self { simd, dead: none, live: none };
        for count in 0..7 {
            let word = |outcome: bool| u64::from(outcome).wrapping_neg();
            table.dead[count] = u64x8::splat(simd, word(rule.next(false, count)));
            table.live[count] = u64x8::splat(simd, word(rule.next(true, count)));
        }
        table
    }

    #[inline(always)]
    fn next(&self, alive: u64x8<S>, ones: u64x8<S>, twos: u64x8<S>, fours: u64x8<S>) -> u64x8<S> {
        let mut by_count = self.dead;
        for (outcome, live) in by_count.iter_mut().zip(self.live) {
            *outcome = pick(alive, live, *outcome);
        }
        let [zero, one, two, three, four, five, six] = by_count;
        let few = pick(twos, pick(ones, three, two), pick(ones, one, zero));
        pick(fours, pick(twos, six, pick(ones, five, four)), few)
    }
}

#[inline(always)]
fn pick<S: Simd>(condition: u64x8<S>, yes: u64x8<S>, no: u64x8<S>) -> u64x8<S> {
    no ^ (condition & (yes ^ no))
}
