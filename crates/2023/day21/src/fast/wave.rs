//! A walk within one copy of the map, with a bit for each plot.

use advent_grid::{Grid, Point};
use advent_kernels::simd::{self, Simd, SimdBase, SimdInt, dispatch, u64x8};

const LANES: usize = 8;

/// The map in strips of 64 rows. Bit `b` of word `w` in a strip is the plot in column
/// `w` and row `64 × strip + b`. A strip ends with empty words.
pub struct Plots {
    open: Vec<u64>,
    stride: usize,
}

impl Plots {
    pub fn new(rocks: &Grid<bool>) -> Self {
        let stride = (rocks.width() + 1).next_multiple_of(LANES);
        let mut open = vec![0; rocks.height().div_ceil(64) * stride];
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
        // All three maps start on cache lines. The walk's two have an empty strip on either side.
        let mut words = vec![0; 3 * size + 4 * stride + LANES];
        let skipped = words.as_ptr().align_offset(size_of::<[u64; LANES]>()).min(LANES);
        let (open, rest) = words[skipped..].split_at_mut(size);
        let (mut now, mut before) = rest.split_at_mut(size + 2 * stride);
        open.copy_from_slice(&self.open);
        now[stride + entry.y as usize / 64 * stride + entry.x as usize] = 1 << (entry.y % 64);
        let mut ends = vec![1];
        loop {
            let shifted = |start: usize| now[start..start + size].as_chunks::<LANES>().0;
            let (open, here) = (open.as_chunks::<LANES>().0, shifted(stride));
            let (left, right) = (shifted(stride - 1), shifted(stride + 1));
            let (above, below) = (shifted(0), shifted(2 * stride));
            let next = before[stride..stride + size].as_chunks_mut::<LANES>().0;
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
