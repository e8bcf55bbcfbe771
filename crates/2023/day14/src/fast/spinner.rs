//! Spins in vector registers, with a column in each lane.
//!
//! A tilt counts the round rocks between square ones on its way to the wall, and deals them out on
//! its way back. Transposing the platform turns the sideways tilts into upright ones.

use advent_grid::Grid;
use advent_kernels::simd::{self, Select, Simd, SimdBase, SimdInt, SimdMask, dispatch, u8x64};

use super::Arrangement;

const LANES: usize = 64;
/// How many rows are transposed together.
const BAND: usize = 16;
const ROUND: u8 = 1;
/// It also fills whatever lies beyond the platform.
const SQUARE: u8 = u8::MAX;
/// Counts are bytes.
const LONGEST_SIDE: usize = 255;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([u8; LANES]);

/// A platform in strips of 64 columns, one after another.
struct Strips {
    rows: Vec<Row>,
    height: usize,
    /// The rows of a strip, with its padding.
    stride: usize,
}

pub struct Spinner {
    upright: Strips,
    sideways: Strips,
    counts: Vec<Row>,
}

impl Strips {
    fn new(width: usize, height: usize) -> Self {
        let stride = height.next_multiple_of(BAND);
        Self { rows: vec![Row([SQUARE; LANES]); width.div_ceil(LANES) * stride], height, stride }
    }

    #[inline(always)]
    fn tilt<S: Simd>(&mut self, simd: S, counts: &mut [Row], is_up: bool) {
        for strip in self.rows.chunks_exact_mut(self.stride) {
            let (strip, counts) = (&mut strip[..self.height], &mut counts[..self.height]);
            if is_up {
                count(simd, strip.iter().zip(&mut *counts).rev());
                deal(simd, strip.iter_mut().zip(&*counts));
            } else {
                count(simd, strip.iter().zip(&mut *counts));
                deal(simd, strip.iter_mut().zip(&*counts).rev());
            }
        }
    }

    #[inline(always)]
    fn transpose_into<S: Simd>(&self, simd: S, other: &mut Self) {
        for (strip, rows) in self.rows.chunks_exact(self.stride).enumerate() {
            for (band, rows) in rows.as_chunks::<BAND>().0.iter().enumerate() {
                let mut vectors = [u8x64::splat(simd, 0); BAND];
                for (vector, row) in vectors.iter_mut().zip(rows) {
                    *vector = u8x64::load_array_ref(simd, &row.0);
                }
                // Four perfect shuffles move the row's four bits to the bottom of a cell's index.
                let vectors = shuffle(shuffle(shuffle(shuffle(vectors))));
                let (bands, first) = (LANES / BAND, strip * LANES);
                let targets = &mut other.rows[band / bands * other.stride..][first..other.stride];
                let lane = band % bands * BAND;
                for (vector, targets) in vectors.iter().zip(targets.as_chunks_mut::<4>().0) {
                    for (column, target) in vector.as_slice().chunks_exact(BAND).zip(targets) {
                        target.0[lane..lane + BAND].copy_from_slice(column);
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn shuffle<S: Simd>(vectors: [u8x64<S>; BAND]) -> [u8x64<S>; BAND] {
    let mut mixed = vectors;
    for index in 0..BAND / 2 {
        (mixed[2 * index], mixed[2 * index + 1]) =
            vectors[index].interleave(vectors[index + BAND / 2]);
    }
    mixed
}

/// Notes in each row the round rocks met since the last square one.
#[inline(always)]
fn count<'a, S: Simd>(simd: S, rows: impl Iterator<Item = (&'a Row, &'a mut Row)>) {
    let mut rocks = u8x64::splat(simd, 0);
    for (row, count) in rows {
        let cells = u8x64::load_array_ref(simd, &row.0);
        rocks = cells.simd_eq(SQUARE).select(u8x64::splat(simd, 0), rocks + cells);
        rocks.store_array(&mut count.0);
    }
}

/// Lays down after each square rock as many round ones as were counted up to it.
#[inline(always)]
fn deal<'a, S: Simd>(simd: S, rows: impl Iterator<Item = (&'a mut Row, &'a Row)>) {
    let mut left = u8x64::splat(simd, 0);
    let mut is_square = left.simd_eq(0);
    for (row, count) in rows {
        let cells = u8x64::load_array_ref(simd, &row.0);
        left = is_square.select(u8x64::load_array_ref(simd, &count.0), left.saturating_sub(1));
        is_square = cells.simd_eq(SQUARE);
        is_square.select(cells, left.min(ROUND)).store_array(&mut row.0);
    }
}

impl Spinner {
    /// `None` if the platform is too large.
    pub fn new(platform: &Grid<u8>) -> Option<Self> {
        let (width, height) = (platform.width(), platform.height());
        if width.max(height) > LONGEST_SIDE {
            return None;
        }
        let mut upright = Strips::new(width, height);
        for (y, row) in platform.rows().enumerate() {
            for (strip, cells) in row.chunks(LANES).enumerate() {
                for (lane, &cell) in
                    upright.rows[strip * upright.stride + y].0.iter_mut().zip(cells)
                {
                    *lane = if cell == b'#' { SQUARE } else { u8::from(cell == b'O') };
                }
            }
        }
        Some(Self {
            upright,
            sideways: Strips::new(height, width),
            counts: vec![Row([0; LANES]); width.max(height)],
        })
    }

    /// Spins once, and gives the arrangement.
    pub fn spin(&mut self) -> Arrangement {
        dispatch!(simd::level(), simd => self.spin_with(simd))
    }

    #[inline(always)]
    fn spin_with<S: Simd>(&mut self, simd: S) -> Arrangement {
        let Self { upright, sideways, counts } = self;
        for is_up in [true, false] {
            upright.tilt(simd, counts, is_up);
            upright.transpose_into(simd, sideways);
            sideways.tilt(simd, counts, is_up);
            sideways.transpose_into(simd, upright);
        }
        let strips = upright.rows.len() / upright.stride;
        let mut words = vec![0; strips * upright.height];
        for (y, words) in words.chunks_exact_mut(strips).enumerate() {
            for (strip, word) in words.iter_mut().enumerate() {
                let cells =
                    u8x64::load_array_ref(simd, &upright.rows[strip * upright.stride + y].0);
                *word = cells.simd_eq(ROUND).to_bitmask();
            }
        }
        words
    }
}
