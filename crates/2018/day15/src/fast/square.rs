//! The search for a cave of up to 32 by 32, whose sets of squares each fit two vector registers.

use advent_kernels::simd::*;

pub const SIDE: usize = 32;
const HALF: usize = SIDE / 2;

/// A word for each row: the upper half of the cave, and the lower.
#[derive(Clone, Copy)]
pub struct Squares<S: Simd>(u32x16<S>, u32x16<S>);

impl<S: Simd> Squares<S> {
    #[inline(always)]
    pub fn load(simd: S, rows: &[u32]) -> Self {
        Self(u32x16::from_slice(simd, &rows[..HALF]), u32x16::from_slice(simd, &rows[HALF..SIDE]))
    }

    #[inline(always)]
    pub fn only(simd: S, square: usize) -> Self {
        let rows = u32x16::from_fn(simd, |row| row as u32);
        let (none, row) = (u32x16::splat(simd, 0), (square / SIDE) as u32);
        let bit = u32x16::splat(simd, 1 << (square % SIDE));
        Self(
            rows.simd_eq(row).select(bit, none),
            (rows + HALF as u32).simd_eq(row).select(bit, none),
        )
    }

    #[inline(always)]
    pub fn add_to(self, simd: S, rows: &mut [u32]) {
        let before = Self::load(simd, rows);
        (before.0 | self.0).store_slice(&mut rows[..HALF]);
        (before.1 | self.1).store_slice(&mut rows[HALF..SIDE]);
    }

    /// The `open` squares in or next to these.
    #[inline(always)]
    pub fn spread(self, simd: S, open: Self) -> Self {
        let (Self(upper, lower), none) = (self, u32x16::splat(simd, 0));
        Self(
            (sideways(upper) | none.slide::<15>(upper) | upper.slide::<1>(lower)) & open.0,
            (sideways(lower) | upper.slide::<15>(lower) | lower.slide::<1>(none)) & open.1,
        )
    }

    /// Spreads up to the nearest `goals`, and gives the first of those in reading order.
    #[inline(always)]
    pub fn nearest(
        &mut self,
        simd: S,
        open: Self,
        goals: Self,
        effort: &mut usize,
    ) -> Option<usize> {
        loop {
            let won = Self(self.0 & goals.0, self.1 & goals.1);
            if !(won.0 | won.1).simd_eq(0).all_true() {
                let empty = won.0.simd_eq(0).to_bitmask() | won.1.simd_eq(0).to_bitmask() << HALF;
                let row = empty.trailing_ones() as usize;
                let mut rows = [0; SIDE];
                won.add_to(simd, &mut rows);
                return Some(row * SIDE + rows[row].trailing_zeros() as usize);
            }
            *effort += SIDE;
            let next = self.spread(simd, open);
            if (next.0 & !self.0 | next.1 & !self.1).simd_eq(0).all_true() {
                return None;
            }
            *self = next;
        }
    }
}

#[inline(always)]
fn sideways<S: Simd>(rows: u32x16<S>) -> u32x16<S> {
    rows | rows << 1 | rows >> 1
}
