//! Neighbours at a distance, along the eight lines of sight.
//!
//! A cell is lit if the one ahead is a lamp, or is clear and lit itself. Following that cell by
//! cell would do one row at a time. Instead the distance doubles: if it is known what is lit from
//! within `n` cells and where `n` cells ahead are all clear, a shift by `n` gives both for `2n`.

use std::{array, mem};

use advent_kernels::simd::{self, Simd, SimdBase, dispatch, u64x8};

use super::{BitGrid, LANES};

impl BitGrid {
    /// For each of the eight directions, clockwise from up, the cells that see a cell of this grid
    /// when they look that way. They see through the cells of `clear`, and no others.
    ///
    /// ```
    /// use advent_automata::bit_grid::BitGrid;
    ///
    /// let lamp = BitGrid::from_fn(6, 1, |point| point.x == 5);
    /// let air = BitGrid::from_fn(6, 1, |point| point.x != 2);
    /// let [_, _, looking_right, ..] = lamp.in_sight(&air);
    /// assert_eq!(looking_right.to_string(), "..###.");
    /// ```
    ///
    /// # Panics
    /// If the grids differ in size.
    pub fn in_sight(&self, clear: &Self) -> [Self; 8] {
        assert!(self.layout == clear.layout, "the grids differ in size");
        let mut seen = array::from_fn(|_| Self::scratch(self.layout));
        let [up, up_right, right, down_right, down, down_left, left, up_left] = &mut seen;
        dispatch!(simd::level(), simd => {
            look::<_, 0, -1>(simd, self, clear, up);
            look::<_, 1, -1>(simd, self, clear, up_right);
            look::<_, 1, 0>(simd, self, clear, right);
            look::<_, 1, 1>(simd, self, clear, down_right);
            look::<_, 0, 1>(simd, self, clear, down);
            look::<_, -1, 1>(simd, self, clear, down_left);
            look::<_, -1, 0>(simd, self, clear, left);
            look::<_, -1, -1>(simd, self, clear, up_left);
        });
        seen
    }
}

/// Fills `seen` for one direction. Strips and rows go in the order that the light reaches them.
#[inline(always)]
fn look<S: Simd, const DX: isize, const DY: isize>(
    simd: S,
    lamps: &BitGrid,
    clear: &BitGrid,
    seen: &mut BitGrid,
) {
    let layout = lamps.layout;
    let (strips, rows) = (layout.strips(), layout.rows());
    let (lamps, clear, seen) = (&*lamps.words, &*clear.words, &mut *seen.words);
    for turn in 0..strips {
        let strip = if DX > 0 { strips - 1 - turn } else { turn };
        let beside = if DX < 0 { strip.checked_sub(1).unwrap_or(strips) } else { strip + 1 };
        let (start, columns) = (layout.start(strip), layout.columns(strip));
        let [ahead, beside] =
            [strip, beside].map(|strip| layout.start(strip).wrapping_add_signed(DY));

        let ranges = [start..start + rows, beside..beside + rows];
        let [target, seen_beside] = seen.get_disjoint_mut(ranges).expect("padding parts them");
        let (target, _) = target.as_chunks_mut::<LANES>();
        let count = target.len();
        let vectors = |words| &<[u64]>::as_chunks::<LANES>(words).0[..count];
        let (lamps_ahead, clear_ahead) = (vectors(&lamps[ahead..]), vectors(&clear[ahead..]));
        let (lamps_beside, clear_beside) = (vectors(&lamps[beside..]), vectors(&clear[beside..]));
        let seen_beside = vectors(seen_beside);

        let mut beam = Beam::<S, DX, DY>::new(simd);
        for turn in 0..count {
            let index = if DY > 0 { count - 1 - turn } else { turn };
            let load = |words: &[[u64; LANES]]| u64x8::load_array_ref(simd, &words[index]);
            let entering = load(lamps_beside) | load(clear_beside) & load(seen_beside);
            let light = match DX {
                0 => load(lamps_ahead),
                ..0 => load(lamps_ahead) << 1 | entering >> 63,
                1.. => load(lamps_ahead) >> 1 | entering << 63,
            };
            let open = Beam::<S, DX, DY>::sideways(load(clear_ahead), 1);
            (beam.spread(light, open) & columns).store_array(&mut target[index]);
        }
        layout.trim(seen, strip);
    }
}

/// Light on its way along a strip, eight rows at a time.
struct Beam<S: Simd, const DX: isize, const DY: isize> {
    /// What the last eight rows had as `light` and `open`, for the distances 1, 2 and 4.
    earlier: [(u64x8<S>, u64x8<S>); 3],
    /// What those rows saw in the end.
    seen: u64x8<S>,
}

impl<S: Simd, const DX: isize, const DY: isize> Beam<S, DX, DY> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let dark = u64x8::splat(simd, 0);
        Self { earlier: [(dark, dark); 3], seen: dark }
    }

    /// All that the next rows see, given where the next cell gives `light` and where it is `open`.
    #[inline(always)]
    fn spread(&mut self, light: u64x8<S>, open: u64x8<S>) -> u64x8<S> {
        let near = self.double::<1>((light, open));
        let near = self.double::<2>(near);
        let (mut light, mut open) = self.double::<4>(near);
        if DY == 0 {
            for distance in [8, 16, 32] {
                light |= open & Self::sideways(light, distance);
                open &= Self::sideways(open, distance);
            }
            light
        } else {
            // Eight cells ahead is the last vector, which is finished.
            self.seen = light | open & Self::sideways(self.seen, 8);
            self.seen
        }
    }

    #[inline(always)]
    fn double<const N: u32>(
        &mut self,
        (light, open): (u64x8<S>, u64x8<S>),
    ) -> (u64x8<S>, u64x8<S>) {
        let earlier = mem::replace(&mut self.earlier[N.ilog2() as usize], (light, open));
        (
            light | open & Self::ahead::<N>(light, earlier.0),
            open & Self::ahead::<N>(open, earlier.1),
        )
    }

    /// For each cell of `rows`, the one that is `N` ahead.
    #[inline(always)]
    fn ahead<const N: u32>(rows: u64x8<S>, earlier: u64x8<S>) -> u64x8<S> {
        let rows = match (DY, N) {
            (0, _) => rows,
            (1, 1) => rows.slide::<1>(earlier),
            (1, 2) => rows.slide::<2>(earlier),
            (1, _) => rows.slide::<4>(earlier),
            (_, 1) => earlier.slide::<7>(rows),
            (_, 2) => earlier.slide::<6>(rows),
            (_, _) => earlier.slide::<4>(rows),
        };
        Self::sideways(rows, N)
    }

    #[inline(always)]
    fn sideways(rows: u64x8<S>, distance: u32) -> u64x8<S> {
        match DX {
            0 => rows,
            ..0 => rows << distance,
            1.. => rows >> distance,
        }
    }
}
