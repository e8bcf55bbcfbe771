//! Tries each leap from a whole block of squares at once, in rings of equal length.

use advent_grid::Grid;
use advent_kernels::simd::{self, *};
use num_traits::{AsPrimitive, Bounded};

use super::Race;
use crate::leaps;

const VECTORS: usize = 8;

/// Steps take 16 bits where the race is short enough, for twice the lanes.
pub fn count_cheats(race: &Race, longest: i64) -> usize {
    if race.allowed < i16::MAX.into() {
        dispatch!(simd::level(), simd => narrow(simd, race, longest))
    } else {
        dispatch!(simd::level(), simd => wide(simd, race, longest))
    }
}

#[inline(always)]
fn narrow<S: Simd>(simd: S, race: &Race, longest: i64) -> usize {
    count::<S, S::i16s>(simd, race, longest)
}

#[inline(always)]
fn wide<S: Simd>(simd: S, race: &Race, longest: i64) -> usize {
    count::<S, S::i32s>(simd, race, longest)
}

/// The map as one row, so that a leap is an offset.
struct Layout<T> {
    /// The steps that a good cheat from each square may take, with the rest of the race.
    spare: Vec<T>,
    to_end: Vec<T>,
    /// The leaps of each length, as offsets from a square of `spare` to one of `to_end`.
    rings: Vec<Vec<usize>>,
}

impl<T: Bounded + Copy + Into<i32> + 'static> Layout<T>
where
    i32: AsPrimitive<T>,
{
    #[inline(always)]
    fn new(race: &Race, longest: i64, block: usize) -> Self {
        // Rows lie far enough apart that no leap wraps from one to the next.
        let stride = race.to_end.width() + longest as usize;
        let margin = (stride + 1) * longest as usize;
        let squares = (stride * race.to_end.height()).next_multiple_of(block);
        let mut spare = vec![(-1).as_(); squares];
        let left_after = |steps| race.allowed.wrapping_sub(steps).max(-1).as_();
        lay_out(race.from_start, &mut spare, stride, left_after);
        let mut to_end = vec![T::max_value(); squares + 2 * margin];
        let capped = |steps: i32| steps.min(T::max_value().into()).as_();
        lay_out(race.to_end, &mut to_end[margin..], stride, capped);

        let mut rings = vec![Vec::new(); longest as usize + 1];
        for (leap, length) in leaps(longest) {
            rings[length as usize].push((margin as i64 + leap.y * stride as i64 + leap.x) as usize);
        }
        Self { spare, to_end, rings }
    }
}

#[inline(always)]
fn lay_out<T>(steps: &Grid<i32>, cells: &mut [T], stride: usize, convert: impl Fn(i32) -> T) {
    for (new, old) in cells.chunks_mut(stride).zip(steps.rows()) {
        new.iter_mut().zip(old).for_each(|(new, &old)| *new = convert(old));
    }
}

#[inline(always)]
fn count<S: Simd, V>(simd: S, race: &Race, longest: i64) -> usize
where
    V: SimdInt<S, Element: Bounded + Into<i32> + 'static>,
    i32: AsPrimitive<V::Element>,
{
    let (zero, one) = (V::splat(simd, false.into()), V::splat(simd, true.into()));
    let (block, mut total) = (V::LEN * VECTORS, 0);
    let layout = Layout::<V::Element>::new(race, longest, block);
    for (index, squares) in layout.spare.chunks_exact(block).enumerate() {
        let to_end = &layout.to_end[index * block..];
        let (mut spare, mut counts) = ([zero; VECTORS], [zero; VECTORS]);
        for (spare, lanes) in spare.iter_mut().zip(squares.chunks_exact(V::LEN)) {
            *spare = V::from_slice(simd, lanes);
        }
        for ring in &layout.rings {
            for &leap in ring {
                let landings = &to_end[leap..][..block];
                for vector in 0..VECTORS {
                    let rest = V::from_slice(simd, &landings[vector * V::LEN..][..V::LEN]);
                    let is_good = rest.simd_le(spare[vector]);
                    counts[vector] = is_good.select(counts[vector] + one, counts[vector]);
                }
            }
            for spare in &mut spare {
                *spare -= one;
            }
        }
        // A square has under 1,000 leaps, so the lanes of one vector add up within 16 bits.
        for count in counts {
            total += count.reduce_sum().into() as usize;
        }
    }
    total
}
