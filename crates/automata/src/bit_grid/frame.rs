//! Fitting a grid round its pattern, which is how a world without edges is kept.

use advent_grid::{Bounds, Point};
use advent_kernels::simd::{self, dispatch};

use super::{BitGrid, STRIP};

impl BitGrid {
    /// The least rectangle that holds every cell that is on.
    pub fn bounds(&self) -> Option<Bounds> {
        let columns = |strip| dispatch!(simd::level(), _ => self.strip(strip).iter().fold(0, |any, word| any | word));
        let mut strips = (0..self.layout.strips()).map(|strip| (strip * STRIP, columns(strip)));
        let first = strips.find(|&(_, any)| any != 0)?;
        let last = strips.rfind(|&(_, any)| any != 0).unwrap_or(first);
        let left = first.0 + first.1.trailing_zeros() as usize;
        let right = last.0 + last.1.ilog2() as usize;

        let is_used =
            |&row: &usize| (0..self.layout.strips()).any(|strip| self.strip(strip)[row] != 0);
        let (top, bottom) =
            ((0..self.layout.height).find(is_used)?, (0..self.layout.height).rfind(is_used)?);
        let (min, max) =
            (Point::new(left as i64, top as i64), Point::new(right as i64, bottom as i64));
        Some(Bounds { min, max })
    }

    /// The same pattern with exactly `margin` empty cells on every side. If it spreads by a cell a
    /// step, it can then take `margin` steps as though there were no edges.
    ///
    /// ```
    /// use advent_automata::bit_grid::BitGrid;
    ///
    /// let pair = BitGrid::from_fn(90, 90, |point| point.y == 0 && point.x < 2);
    /// assert_eq!(pair.framed(1).to_string(), "....\n.##.\n....");
    /// ```
    pub fn framed(&self, margin: usize) -> Self {
        let Some(bounds) = self.bounds() else { return Self::empty(2 * margin, 2 * margin) };
        let (width, height) = (bounds.width() as usize, bounds.height() as usize);
        let mut framed = Self::empty(width + 2 * margin, height + 2 * margin);
        let rows_of = |strip: i64| {
            let strip = usize::try_from(strip).unwrap_or(usize::MAX).min(self.layout.strips());
            &self.strip(strip)[bounds.min.y as usize..][..height]
        };
        for strip in 0..framed.layout.strips() {
            let x = bounds.min.x - margin as i64 + (strip * STRIP) as i64;
            let (source, shift) = (x.div_euclid(STRIP as i64), x.rem_euclid(STRIP as i64) as u32);
            let sources = rows_of(source).iter().zip(rows_of(source + 1));
            let targets = &mut framed.strip_mut(strip)[margin..];
            dispatch!(simd::level(), _ => {
                for (target, (left, right)) in targets.iter_mut().zip(sources) {
                    *target = left.wrapping_shr(shift) | (right << 1).wrapping_shl(!shift);
                }
            });
        }
        framed
    }
}
