//! A walk within one copy of the map, with a bit for each plot.

use advent_grid::{Grid, Point};
use advent_kernels::simd::{self, Simd, SimdBase, SimdInt, dispatch, u64x8};

const LANES: usize = 8;

/// The map in strips of 64 rows. Bit `b` of word `w` in a strip is the plot in column
/// `w` and row `64 × strip + b`. A strip ends with an empty word.
pub struct Plots {
    open: Vec<u64>,
    stride: usize,
}

impl Plots {
    pub fn new(rocks: &Grid<bool>) -> Self {
        let stride = rocks.width() + 1;
        let mut open = vec![0; (rocks.height().div_ceil(64) * stride).next_multiple_of(LANES)];
        for (y, row) in rocks.rows().enumerate() {
            for (word, &is_rock) in open[y / 64 * stride..].iter_mut().zip(row) {
                *word |= u64::from(!is_rock) << (y % 64);
            }
        }
        Self { open, stride }
    }

    /// How many plots are at an even distance of 0 or less from `entry`, at an odd one of 1 or less,
    /// and so on, until `steps` or until there are no more.
    pub fn ends_by_steps(&self, entry: Point, steps: u32) -> Vec<u32> {
        dispatch!(simd::level(), simd => self.spread(simd, entry, steps as usize))
    }

    #[inline(always)]
    fn spread<S: Simd>(&self, simd: S, entry: Point, steps: usize) -> Vec<u32> {
        let (stride, size) = (self.stride, self.open.len());
        let margin = stride.next_multiple_of(LANES);
        let (mut now, mut before) = (vec![0; size + 2 * margin], vec![0; size + 2 * margin]);
        now[margin + entry.y as usize / 64 * stride + entry.x as usize] = 1 << (entry.y % 64);
        let mut ends = vec![1];
        loop {
            let shifted = |start: usize| now[start..start + size].as_chunks::<LANES>().0;
            let (open, here) = (self.open.as_chunks::<LANES>().0, shifted(margin));
            let (left, right) = (shifted(margin - 1), shifted(margin + 1));
            let (above, below) = (shifted(margin - stride), shifted(margin + stride));
            let next = before[margin..margin + size].as_chunks_mut::<LANES>().0;
            let mut count = u64x8::splat(simd, 0);
            for index in 0..size / LANES {
                macro_rules! load {
                    ($words:ident) => {
                        u64x8::load_array_ref(simd, &$words[index])
                    };
                }
                let upright =
                    load!(here) << 1 | load!(above) >> 63 | load!(here) >> 1 | load!(below) << 63;
                let plots = (upright | load!(left) | load!(right)) & load!(open) | load!(next);
                plots.store_array(&mut next[index]);
                count += plots.count_ones();
            }
            ends.push(count.reduce_sum() as u32);
            if ends.len() > steps
                || matches!(ends[..], [.., earlier, _, latest] if earlier == latest)
            {
                return ends;
            }
            std::mem::swap(&mut now, &mut before);
        }
    }
}
