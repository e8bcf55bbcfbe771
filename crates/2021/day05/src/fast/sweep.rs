//! Counts overlaps a row at a time, 512 points at once.
//!
//! Lines of one heading run in parallel lanes, with a bit for each. A vertical lane is a column.
//! Diagonal lanes move one column with each row, so their bits stay put and the row reads them
//! through a sliding window.

use advent_grid::{Bounds, Point};
use advent_kernels::simd::{self, *};

use super::{Heading, Overlaps, Segment};

const BLOCK_WORDS: usize = 8;

/// The points, or lanes, that have at least one line and at least two.
struct Cover {
    once: Vec<u64>,
    twice: Vec<u64>,
}

impl Cover {
    fn new(words: usize) -> Self {
        Self { once: vec![0; words], twice: vec![0; words] }
    }

    #[inline(always)]
    fn add_span(&mut self, first: usize, last: usize) {
        let mut span = u64::MAX << (first % 64);
        for word in first / 64..=last / 64 {
            if word == last / 64 {
                span &= u64::MAX >> (63 - last % 64);
            }
            self.twice[word] |= self.once[word] & span;
            self.once[word] |= span;
            span = u64::MAX;
        }
    }

    #[inline(always)]
    fn set(&mut self, lane: usize, lines: u32) {
        for (bits, is_set) in [(&mut self.once, lines >= 1), (&mut self.twice, lines >= 2)] {
            let word = &mut bits[lane / 64];
            *word = *word & !(1 << (lane % 64)) | u64::from(is_set) << (lane % 64);
        }
    }

    /// The 512 bits of each set from bit `first` on.
    #[inline(always)]
    fn window<S: Simd>(&self, simd: S, first: usize) -> (u64x8<S>, u64x8<S>) {
        (window(simd, &self.once, first), window(simd, &self.twice, first))
    }
}

#[inline(always)]
fn window<S: Simd>(simd: S, bits: &[u64], first: usize) -> u64x8<S> {
    let (words, shift) = (&bits[first / 64..][..=BLOCK_WORDS], (first % 64) as u32);
    let low = u64x8::from_slice(simd, &words[..BLOCK_WORDS]);
    let high = u64x8::from_slice(simd, &words[1..]);
    (low >> shift) | ((high << 1) << (63 - shift))
}

/// Items filed by row, as linked lists in one vector.
struct Schedule<T> {
    latest: Vec<u32>,
    items: Vec<(T, u32)>,
}

impl<T: Copy> Schedule<T> {
    fn new(rows: usize, capacity: usize) -> Self {
        Self { latest: vec![u32::MAX; rows], items: Vec::with_capacity(capacity) }
    }

    #[inline(always)]
    fn add(&mut self, row: i64, item: T) {
        let earlier = std::mem::replace(&mut self.latest[row as usize], self.items.len() as u32);
        self.items.push((item, earlier));
    }

    #[inline(always)]
    fn take(&mut self, row: usize) -> Option<T> {
        let (item, earlier) = *self.items.get(self.latest[row] as usize)?;
        self.latest[row] = earlier;
        Some(item)
    }
}

pub fn overlaps(lines: &[Segment], floor: Bounds) -> Overlaps {
    dispatch!(simd::level(), simd => sweep(simd, lines, floor))
}

#[inline(always)]
fn sweep<S: Simd>(simd: S, vents: &[Segment], floor: Bounds) -> Overlaps {
    let height = floor.height() as usize;
    let width = (floor.width() as usize).next_multiple_of(64 * BLOCK_WORDS);
    // The lanes of the three downward headings lie end to end. These are the ones at column 0.
    let first_lanes = |y: usize| [0, width + height - y, 2 * width + height + y];
    let lane_count = 3 * width + 2 * height;

    let mut spans = Schedule::new(height, vents.len());
    let mut changes = Schedule::new(height + 1, 2 * vents.len());
    for line in vents {
        let (Point { x, y }, to) = (line.from - floor.min, line.to - floor.min);
        if line.heading == Heading::Right {
            spans.add(y, (x as u32, to.x as u32));
        } else {
            let lane = first_lanes(y as usize)[line.heading as usize - 1] as u32 + x as u32;
            changes.add(y, (lane, 1));
            changes.add(to.y + 1, (lane, -1));
        }
    }

    let (mut across, mut lanes) = (Cover::new(width / 64 + 1), Cover::new(lane_count / 64 + 2));
    let mut lines_in_lane = vec![0_u32; lane_count];
    let (mut straight_count, mut full_count) = (u64x8::splat(simd, 0), u64x8::splat(simd, 0));
    for y in 0..height {
        while let Some((lane, change)) = changes.take(y) {
            let count = &mut lines_in_lane[lane as usize];
            *count = count.wrapping_add_signed(change);
            lanes.set(lane as usize, *count);
        }
        let mut has_spans = false;
        while let Some((first, last)) = spans.take(y) {
            across.add_span(first as usize, last as usize);
            has_spans = true;
        }
        let [_, down_right, down_left] = first_lanes(y);
        for block in 0..width / (64 * BLOCK_WORDS) {
            let x = block * 64 * BLOCK_WORDS;
            let straight = combine(across.window(simd, x), lanes.window(simd, x));
            let diagonal =
                combine(lanes.window(simd, down_right + x), lanes.window(simd, down_left + x));
            straight_count += straight.1.count_ones();
            full_count += combine(straight, diagonal).1.count_ones();
        }
        if has_spans {
            across.once.fill(0);
            across.twice.fill(0);
        }
    }
    Overlaps {
        without_diagonals: straight_count.as_slice().iter().sum(),
        with_diagonals: full_count.as_slice().iter().sum(),
    }
}

/// Lays one cover, as `(once, twice)`, over another.
#[inline(always)]
fn combine<S: Simd>(a: (u64x8<S>, u64x8<S>), b: (u64x8<S>, u64x8<S>)) -> (u64x8<S>, u64x8<S>) {
    (a.0 | b.0, a.1 | b.1 | (a.0 & b.0))
}
