//! Prim's method, on an array for each axis so that the compiler can use vectors.

use advent_kernels::simd::{self, dispatch};

use crate::{Place, distance};

/// The nearest box is looked for this many at a time.
const BLOCK: usize = 32;

/// The boxes in the order that they join the tree, each with the squared length of its link.
pub fn order(places: &[Place]) -> Vec<(usize, u64)> {
    dispatch!(simd::level(), _ => grow(places))
}

#[inline(always)]
fn grow(places: &[Place]) -> Vec<(usize, u64)> {
    let [mut xs, mut ys, mut zs] =
        [0, 1, 2].map(|axis| places.iter().map(|place| place[axis]).collect::<Vec<_>>());
    let mut waiting: Vec<usize> = (0..places.len()).collect();
    let mut lengths = vec![u64::MAX; places.len()];
    let (mut order, mut nearest) = (Vec::with_capacity(places.len()), (0, 0));
    while !waiting.is_empty() {
        let (index, length) = nearest;
        let newest = [xs.swap_remove(index), ys.swap_remove(index), zs.swap_remove(index)];
        lengths.swap_remove(index);
        order.push((waiting.swap_remove(index), length));

        let mut least = u64::MAX;
        for (((length, &x), &y), &z) in lengths.iter_mut().zip(&xs).zip(&ys).zip(&zs) {
            *length = distance(newest, [x, y, z]).min(*length);
            least = least.min(*length);
        }
        let mut start = 0;
        for block in lengths.as_chunks::<BLOCK>().0 {
            if block.iter().fold(false, |found, &length| found | (length == least)) {
                break;
            }
            start += BLOCK;
        }
        let offset = lengths[start..].iter().position(|&length| length == least);
        nearest = (start + offset.unwrap_or(0), least);
    }
    order
}
