//! Prim's method, on an array for each axis so that the compiler can use vectors.

use advent_kernels::simd::{self, dispatch};

use super::distance;
use crate::Place;

/// The nearest box is looked for this many at a time.
const BLOCK: usize = 32;
/// Three squares of this fit 32 bits.
const NEAR: u32 = 37_000;

/// The boxes in the order that they join the tree, each with the squared length of its link.
pub fn order(places: &[Place]) -> Vec<(usize, u64)> {
    // Where the tree needs only short links, twice as many lengths fit a vector.
    let level = simd::level();
    dispatch!(level, _ => grow(places, near_distance, NEAR * NEAR))
        .or_else(|| dispatch!(level, _ => grow(places, distance, u64::MAX)))
        .expect("no two boxes are as far apart as the largest number")
}

/// Exact below `NEAR` squared, and at least that beyond.
#[inline(always)]
fn near_distance(a: Place, b: Place) -> u32 {
    let square = |axis: usize| {
        let gap = a[axis].wrapping_sub(b[axis]).unsigned_abs().min(NEAR);
        gap.wrapping_mul(gap)
    };
    square(0).wrapping_add(square(1)).wrapping_add(square(2))
}

/// `None` if the tree needs a link that is `too_long`.
#[inline(always)]
fn grow<T: Copy + Ord + Into<u64>>(
    places: &[Place],
    distance: impl Fn(Place, Place) -> T,
    too_long: T,
) -> Option<Vec<(usize, u64)>> {
    let [mut xs, mut ys, mut zs] =
        [0, 1, 2].map(|axis| places.iter().map(|place| place[axis]).collect::<Vec<_>>());
    let mut waiting: Vec<usize> = (0..places.len()).collect();
    let mut lengths = vec![too_long; places.len()];
    let (mut order, mut nearest) = (Vec::with_capacity(places.len()), (0, 0));
    while !waiting.is_empty() {
        let (index, length) = nearest;
        let newest = [xs.swap_remove(index), ys.swap_remove(index), zs.swap_remove(index)];
        lengths.swap_remove(index);
        order.push((waiting.swap_remove(index), length));

        let mut least = too_long;
        for (((length, &x), &y), &z) in lengths.iter_mut().zip(&xs).zip(&ys).zip(&zs) {
            *length = distance(newest, [x, y, z]).min(*length);
            least = least.min(*length);
        }
        if least == too_long && !waiting.is_empty() {
            return None;
        }
        let mut start = 0;
        for block in lengths.as_chunks::<BLOCK>().0 {
            if block.iter().fold(false, |found, &length| found | (length == least)) {
                break;
            }
            start += BLOCK;
        }
        let offset = lengths[start..].iter().position(|&length| length == least);
        nearest = (start + offset.unwrap_or(0), least.into());
    }
    Some(order)
}
