//! A walk within one copy of the map, with a bit for each plot.
//!
//! A step works only on the blocks of plots that the walk may have reached and has not yet filled.

use advent_algo::ones;
use advent_grid::{Grid, Point};
use advent_kernels::simd::{self, *};

/// The columns of a block.
const LANES: usize = 8;
// One word has a bit for each block of a strip.
const _: () = assert!((crate::LONGEST_SIDE + 1).div_ceil(LANES) < 64);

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

    /// A bit for each block of a strip that would be within `steps` of `entry` with no rocks.
    #[inline(always)]
    fn blocks_in_reach(&self, strip: usize, entry: Point, steps: usize) -> u64 {
        let (x, y) = (entry.x as usize, entry.y as usize);
        let to_strip = y.abs_diff(y.clamp(64 * strip, 64 * strip + 63));
        let Some(reach) = steps.checked_sub(to_strip) else { return 0 };
        let (first, last) = (x.saturating_sub(reach), (x + reach).min(self.stride - 1));
        (2 << (last / LANES)) - (1 << (first / LANES))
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
        let (mut ends, mut unfilled) = (vec![1], vec![u64::MAX; size / stride]);
        loop {
            let shifted = |start: usize| now[start..start + size].as_chunks::<LANES>().0;
            let (open, here) = (open.as_chunks::<LANES>().0, shifted(stride));
            let (left, right) = (shifted(stride - 1), shifted(stride + 1));
            let (above, below) = (shifted(0), shifted(2 * stride));
            let next = before[stride..stride + size].as_chunks_mut::<LANES>().0;
            let mut count = u64x8::splat(simd, 0);
            for (strip, unfilled) in unfilled.iter_mut().enumerate() {
                for block in ones(*unfilled & self.blocks_in_reach(strip, entry, ends.len())) {
                    let index = strip * (stride / LANES) + block;
                    macro_rules! load {
                        ($words:ident) => {
                            u64x8::load_array_ref(simd, &$words[index])
                        };
                    }
                    let upright = load!(here) << 1
                        | load!(above) >> 63
                        | load!(here) >> 1
                        | load!(below) << 63;
                    let plots = (upright | load!(left) | load!(right)) & load!(open) | load!(next);
                    count += (plots ^ load!(next)).count_ones();
                    plots.store_array(&mut next[index]);
                    let is_filled = (plots | load!(here)).simd_eq(load!(open)).all_true();
                    *unfilled ^= u64::from(is_filled) << block;
                }
            }
            let earlier = ends.len().checked_sub(2).map_or(0, |step| ends[step]);
            ends.push(earlier + count.reduce_sum() as u32);
            if ends.len() > steps
                || matches!(ends[..], [.., earlier, _, latest] if earlier == latest)
            {
                return ends;
            }
            std::mem::swap(&mut now, &mut before);
        }
    }
}
