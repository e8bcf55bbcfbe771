//! An index of pairs of beacons, by their distance apart.

use advent_grid::Point3;

use crate::{OVERLAP, Scanner};

const HANDS: usize = OVERLAP - 1;
/// Buckets for each pair. Nearly every look-up fails, and should find its bucket empty.
const SPARSENESS: usize = 32;
const NONE: u32 = u32::MAX;

/// Two beacons that one scanner sees.
pub struct Pair {
    pub scanner: usize,
    pub ends: [Point3; 2],
    /// The pair before it in its bucket.
    previous: u32,
}

/// Enough pairs that any twelve beacons of a scanner include one.
pub struct PairIndex {
    pairs: Vec<Pair>,
    /// The last pair in each bucket.
    buckets: Vec<u32>,
}

impl PairIndex {
    pub fn new(scanners: &[Scanner]) -> Self {
        let mut pairs = Vec::new();
        for (scanner, Scanner { beacons, .. }) in scanners.iter().enumerate() {
            for (at, &first) in beacons.iter().enumerate() {
                for &second in beacons[at..].iter().step_by(HANDS).skip(1) {
                    let ends = [first, second];
                    pairs.push(Pair { scanner, ends, previous: NONE });
                }
            }
        }
        let mut buckets = vec![NONE; (pairs.len() * SPARSENESS).min(1 << 24).next_power_of_two()];
        for (index, pair) in (0..).zip(&mut pairs) {
            let bucket = bucket_hash(pair.ends) & (buckets.len() - 1);
            pair.previous = std::mem::replace(&mut buckets[bucket], index);
        }
        Self { pairs, buckets }
    }

    /// Every indexed pair that is as far apart as `ends`, and a few that are not.
    #[inline]
    pub fn like(&self, ends: [Point3; 2]) -> impl Iterator<Item = &Pair> {
        let last = self.buckets[bucket_hash(ends) & (self.buckets.len() - 1)];
        let pair = |index: u32| self.pairs.get(index as usize);
        std::iter::successors(pair(last), move |later| pair(later.previous))
    }
}

/// A hash of the squared distance.
#[inline]
fn bucket_hash([a, b]: [Point3; 2]) -> usize {
    let square = |a: i64, b: i64| a.wrapping_sub(b).wrapping_pow(2);
    let squared = square(a.x, b.x).wrapping_add(square(a.y, b.y)).wrapping_add(square(a.z, b.z));
    ((squared as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as usize
}
