//! Mixing with the ring cut into buckets of two vectors each, so that finding, removing and
//! inserting an item take no branch.
//!
//! Places are below 2¹⁶. Arithmetic is written as wrapping only to skip the overflow checks.

use std::hint::select_unpredictable;

use advent_kernels::simd::{self, *};

const LANES: usize = 32;
const CAPACITY: usize = 2 * LANES;
/// The most that a bucket is dealt. The rest of it is room to grow before the next deal.
const DEALT: usize = 40;

/// Its items come first, and stale ones follow.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Bucket([[u16; LANES]; 2]);

/// The places at which some buckets start.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Starts([u16; LANES]);

struct Ring {
    buckets: Vec<Bucket>,
    lengths: Vec<u16>,
    starts: Vec<Starts>,
    /// The bucket of each item.
    homes: Vec<u16>,
}

/// The order of at least two items, after each has moved by its distance in every round.
pub fn mix(distances: &[u16], rounds: usize) -> Vec<u16> {
    let mut ring = Ring::deal(&(0..distances.len() as u16).collect::<Vec<_>>());
    for _ in 0..rounds {
        let mut next = 0;
        while let Some(stop) = dispatch!(simd::level(), simd => ring.run(simd, distances, next)) {
            (ring, next) = (Ring::deal(&ring.order()), stop);
        }
    }
    ring.order()
}

impl Ring {
    fn deal(order: &[u16]) -> Self {
        let count = order.len().div_ceil(DEALT).next_multiple_of(LANES);
        let mut ring = Self {
            buckets: vec![Bucket([[0; LANES]; 2]); count],
            lengths: vec![0; count],
            starts: vec![Starts([0; LANES]); count / LANES],
            homes: vec![0; order.len()],
        };
        for index in 0..count {
            let [start, end] = [index, index + 1].map(|edge| edge * order.len() / count);
            let items = &order[start..end];
            ring.buckets[index].0.as_flattened_mut()[..items.len()].copy_from_slice(items);
            ring.lengths[index] = items.len() as u16;
            ring.starts[index / LANES].0[index % LANES] = start as u16;
            for &item in items {
                ring.homes[usize::from(item)] = index as u16;
            }
        }
        ring
    }

    fn order(&self) -> Vec<u16> {
        let mut order = Vec::with_capacity(self.homes.len());
        for (bucket, &length) in self.buckets.iter().zip(&self.lengths) {
            order.extend_from_slice(&bucket.0.as_flattened()[..length.into()]);
        }
        order
    }

    /// Moves the items from `first` on. If a bucket fills, it stops and says which item is next.
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, distances: &[u16], first: usize) -> Option<usize> {
        let (buckets, starts) = (&mut self.buckets[..], &mut self.starts[..]);
        let (lengths, homes) =
            (&mut self.lengths[..buckets.len()], &mut self.homes[..distances.len()]);
        let others = distances.len() as u16 - 1;
        for item in first..distances.len() {
            let source = usize::from(homes[item]);
            let offset = buckets[source].remove(simd, item as u16);
            lengths[source] = lengths[source].wrapping_sub(1);
            let from = starts[source / LANES].0[source % LANES].wrapping_add(offset);
            let back = others.wrapping_sub(distances[item]);
            let (behind, ahead) = (from.wrapping_sub(back), from.wrapping_add(distances[item]));
            let to = select_unpredictable(from >= back, behind, ahead);

            let target = shift_starts(simd, starts, from, to);
            let offset = to.wrapping_sub(starts[target / LANES].0[target % LANES]);
            buckets[target].insert(simd, offset, item as u16);
            homes[item] = target as u16;
            lengths[target] = lengths[target].wrapping_add(1);
            if usize::from(lengths[target]) == CAPACITY {
                return Some(item + 1);
            }
        }
        None
    }
}

/// Accounts for a move between two places, and returns the last bucket that starts by `to`.
#[inline(always)]
fn shift_starts<S: Simd>(simd: S, starts: &mut [Starts], from: u16, to: u16) -> usize {
    let mut target = starts.len().wrapping_mul(LANES).wrapping_sub(1);
    for Starts(lanes) in starts {
        let before = u16x32::from_slice(simd, lanes);
        let between = before.simd_gt(from).select(before - 1, before);
        let is_later = between.simd_gt(to);
        is_later.select(between + 1, between).store_slice(lanes);
        target = target.wrapping_sub(is_later.to_bitmask().count_ones() as usize);
    }
    target
}

impl Bucket {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> [u16x32<S>; 2] {
        [u16x32::from_slice(simd, &self.0[0]), u16x32::from_slice(simd, &self.0[1])]
    }

    /// Takes the item out, and says where it was.
    #[inline(always)]
    fn remove<S: Simd>(&mut self, simd: S, item: u16) -> u16 {
        let [low, high] = self.load(simd);
        let matches = low.simd_eq(item).to_bitmask() | high.simd_eq(item).to_bitmask() << LANES;
        let offset = matches.trailing_zeros() as u16;
        let [low_places, high_places] = PLACES.load(simd);
        low_places.simd_lt(offset).select(low, low.slide::<1>(high)).store_slice(&mut self.0[0]);
        high_places.simd_lt(offset).select(high, high.slide::<1>(high)).store_slice(&mut self.0[1]);
        offset
    }

    #[inline(always)]
    fn insert<S: Simd>(&mut self, simd: S, offset: u16, item: u16) {
        let [low, high] = self.load(simd);
        let [low_places, high_places] = PLACES.load(simd);
        let (low_up, high_up) = (low.slide::<{ LANES - 1 }>(low), low.slide::<{ LANES - 1 }>(high));
        low_places.simd_lt(offset).select(low, low_up).store_slice(&mut self.0[0]);
        high_places.simd_lt(offset).select(high, high_up).store_slice(&mut self.0[1]);
        self.0.as_flattened_mut()[usize::from(offset) % CAPACITY] = item;
    }
}

/// Each lane's own place in a bucket.
const PLACES: Bucket = {
    let (mut places, mut place) = ([[0; LANES]; 2], 0);
    while place < CAPACITY {
        places[place / LANES][place % LANES] = place as u16;
        place += 1;
    }
    Bucket(places)
};
