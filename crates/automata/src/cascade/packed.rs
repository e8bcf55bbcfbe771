//! A small cascade held wholly in vector registers.
//!
//! A row is one 64-bit lane of six-bit fields, biased so that a field's top bit is set exactly when
//! its cell flashes. Even rows fill one vector and odd rows another, so one of each row's vertical
//! neighbours is already in its lane.

use advent_grid::Grid;
use advent_kernels::simd::*;

use super::{Engine, FLASH};

const FIELD: u32 = 6;
const TOP_BIT: u32 = FIELD - 1;
/// Energy 0. The most that a field can reach is this plus 9, 1, and 9 for its block's flashes.
const BIAS: u8 = (1 << TOP_BIT) - FLASH;
const MOST_COLUMNS: usize = (u64::BITS / FIELD) as usize;
const MOST_ROWS: usize = 16;

pub fn fits(energies: &Grid<u8>) -> bool {
    energies.width() <= MOST_COLUMNS && energies.height() <= MOST_ROWS
}

#[derive(Clone)]
pub struct Packed<S: Simd> {
    even: Rows<S>,
    odd: Rows<S>,
}

#[derive(Clone, Copy)]
struct Rows<S: Simd> {
    energies: u64x8<S>,
    /// The top bit of each field that is a cell. Other fields gather rubbish during a step.
    tops: u64x8<S>,
}

impl<S: Simd> Packed<S> {
    #[inline(always)]
    pub fn new(simd: S, energies: &Grid<u8>) -> Self {
        Self { even: Rows::new(simd, energies, 0), odd: Rows::new(simd, energies, 1) }
    }
}

impl<S: Simd> Rows<S> {
    #[inline(always)]
    fn new(simd: S, grid: &Grid<u8>, first: usize) -> Self {
        let (mut energies, mut tops) = ([0; 8], [0; 8]);
        for (lane, row) in grid.rows().skip(first).step_by(2).enumerate() {
            for &energy in row.iter().rev() {
                energies[lane] = energies[lane] << FIELD | u64::from(energy + BIAS);
                tops[lane] = tops[lane] << FIELD | 1 << TOP_BIT;
            }
        }
        Self { energies: u64x8::from_slice(simd, &energies), tops: u64x8::from_slice(simd, &tops) }
    }

    /// Ends a step in which the energies rose to `raised`.
    #[inline(always)]
    fn settle(&mut self, raised: u64x8<S>) {
        let ones = self.tops >> TOP_BIT;
        let biases = ones << 4 | ones << 2 | ones << 1;
        const { assert!(BIAS == 0b10110) };
        let (flashed, calm) = (raised & self.tops, !raised & self.tops);
        self.energies =
            (raised & (calm - (calm >> TOP_BIT))) | (biases & (flashed - (flashed >> TOP_BIT)));
    }
}

/// For each field, how many of it and its two neighbours in the row have flashed.
#[inline(always)]
fn along_row<S: Simd>(flashed: u64x8<S>) -> u64x8<S> {
    (flashed >> TOP_BIT) + (flashed << (FIELD - TOP_BIT)) + (flashed >> (FIELD + TOP_BIT))
}

impl<S: Simd> Engine for Packed<S> {
    #[inline(always)]
    fn step(&mut self) -> u64 {
        let Self { even, odd } = self;
        let charged =
            (even.energies + (even.tops >> TOP_BIT), odd.energies + (odd.tops >> TOP_BIT));
        let mut flashed = (charged.0 & even.tops, charged.1 & odd.tops);
        // Each round counts all flashes so far afresh, which is cheaper than telling new from old.
        loop {
            let rows = (along_row(flashed.0), along_row(flashed.1));
            let pairs = rows.0 + rows.1;
            let raised = (
                charged.0 + pairs + rows.1.shift_elements_right::<1>(0),
                charged.1 + pairs + rows.0.shift_elements_left::<1>(0),
            );
            let now = (raised.0 & even.tops, raised.1 & odd.tops);
            if ((now.0 ^ flashed.0) | (now.1 ^ flashed.1)).simd_eq(0).all_true() {
                even.settle(raised.0);
                odd.settle(raised.1);
                return (now.0 | now.1 >> 1).count_ones().reduce_sum();
            }
            flashed = now;
        }
    }

    #[inline(always)]
    fn has_same_energies(&self, other: &Self) -> bool {
        let differences =
            (self.even.energies ^ other.even.energies) | (self.odd.energies ^ other.odd.energies);
        differences.simd_eq(0).all_true()
    }

    #[inline(always)]
    fn write_to(&self, energies: &mut Grid<u8>) {
        let lanes: [[u64; 8]; 2] = [self.even.energies.into(), self.odd.energies.into()];
        let width = energies.width().max(1);
        for (y, row) in energies.cells_mut().chunks_mut(width).enumerate() {
            for (x, energy) in (0..).zip(row) {
                *energy = (lanes[y % 2][y / 2] >> (FIELD * x) & ((1 << FIELD) - 1)) as u8 - BIAS;
            }
        }
    }
}
