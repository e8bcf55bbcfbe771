//! Neighbours at a distance, along the eight lines of sight.

use std::array;

use advent_grid::simd::{self, dispatch};

use super::BitGrid;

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
        assert!(self.has_shape_of(clear), "the grids differ in size");
        let mut seen = array::from_fn(|_| Self::empty(self.width, self.height));
        let [up, up_right, right, down_right, down, down_left, left, up_left] = &mut seen;
        let scene = Scene { lamps: self, clear };
        dispatch!(simd::level(), _ => {
            scene.look_across_rows::<0>(up, down);
            scene.look_across_rows::<-1>(up_left, down_left);
            scene.look_across_rows::<1>(up_right, down_right);
            scene.look_along_rows::<-1>(left);
            scene.look_along_rows::<1>(right);
        });
        seen
    }
}

#[derive(Clone, Copy)]
struct Scene<'a> {
    lamps: &'a BitGrid,
    clear: &'a BitGrid,
}

impl Scene<'_> {
    /// Carries light from row to row. Each row waits for the last, so two directions share a loop.
    #[inline(always)]
    fn look_across_rows<const DX: i32>(self, up: &mut BitGrid, down: &mut BitGrid) {
        let height = self.lamps.height;
        for turn in 0..self.lamps.strips() {
            let strip = self.strip_for(turn, DX);
            let columns = self.lamps.columns(strip);
            let (up, down) = (self.beam::<DX>(up, strip), self.beam::<DX>(down, strip));
            let (mut from_above, mut from_below) = (0, 0);
            for (upper, lower) in (0..height).zip((0..height).rev()) {
                (up.seen[upper], down.seen[lower]) = (from_above & columns, from_below & columns);
                from_above = moved::<DX>(up.leaving(upper, from_above), up.beside(upper));
                from_below = moved::<DX>(down.leaving(lower, from_below), down.beside(lower));
            }
        }
    }

    /// Spreads light within each word, doubling the distance each time.
    #[inline(always)]
    fn look_along_rows<const DX: i32>(self, seen: &mut BitGrid) {
        let shift = |word: u64, by: u32| if DX < 0 { word << by } else { word >> by };
        for turn in 0..self.lamps.strips() {
            let strip = self.strip_for(turn, DX);
            let columns = self.lamps.columns(strip);
            let beam = self.beam::<DX>(seen, strip);
            for row in 0..beam.seen.len() {
                let mut light = moved::<DX>(beam.lamps[row], beam.beside(row));
                let mut open = shift(beam.clear[row], 1);
                for distance in [1, 2, 4, 8, 16, 32] {
                    light |= open & shift(light, distance);
                    open &= shift(open, distance);
                }
                beam.seen[row] = light & columns;
            }
        }
    }

    /// Strips are taken in the order that the light reaches them.
    #[inline(always)]
    fn strip_for(self, turn: usize, dx: i32) -> usize {
        if dx > 0 { self.lamps.strips() - 1 - turn } else { turn }
    }

    #[inline(always)]
    fn beam<'a, const DX: i32>(&'a self, seen: &'a mut BitGrid, strip: usize) -> Beam<'a> {
        let (shape, rows) = (self.lamps, self.lamps.rows());
        let beside =
            if DX < 0 { strip.checked_sub(1).unwrap_or(shape.strips()) } else { strip + 1 };
        let ranges = [strip, beside].map(|strip| shape.start(strip)..shape.start(strip) + rows);
        let [seen, seen_beside] = seen.words.get_disjoint_mut(ranges).expect("two strips");
        Beam {
            seen: &mut seen[..rows],
            lamps: &self.lamps.strip(strip)[..rows],
            clear: &self.clear.strip(strip)[..rows],
            seen_beside: &seen_beside[..rows],
            lamps_beside: &self.lamps.strip(beside)[..rows],
            clear_beside: &self.clear.strip(beside)[..rows],
        }
    }
}

/// One strip, and the finished one beside it from which light comes in.
struct Beam<'a> {
    seen: &'a mut [u64],
    lamps: &'a [u64],
    clear: &'a [u64],
    seen_beside: &'a [u64],
    lamps_beside: &'a [u64],
    clear_beside: &'a [u64],
}

impl Beam<'_> {
    #[inline(always)]
    fn leaving(&self, row: usize, arriving: u64) -> u64 {
        self.lamps[row] | self.clear[row] & arriving
    }

    /// The light that leaves a row of the strip beside.
    #[inline(always)]
    fn beside(&self, row: usize) -> u64 {
        self.lamps_beside[row] | self.clear_beside[row] & self.seen_beside[row]
    }
}

/// For each cell of a word, the one `DX` to its right.
#[inline(always)]
fn moved<const DX: i32>(word: u64, beside: u64) -> u64 {
    match DX {
        0 => word,
        ..0 => word << 1 | beside >> 63,
        1.. => word >> 1 | beside << 63,
    }
}
