//! Comparing a point with 64 others at once, by the lowest byte of each coordinate.
//!
//! Points that are near have bytes that are near, counting round from 255 to 0. The few pairs that
//! pass are then compared in full.

use advent_algo::{UnionFind, ones};
use advent_grid::PointN;
use advent_kernels::simd::{self, *};

use crate::HOP;

const LANES: usize = 64;

/// How many constellations these sorted points form.
pub fn constellations(points: &[PointN<4>]) -> usize {
    let bytes = [0, 1, 2, 3]
        .map(|axis| points.iter().map(|point| point[axis] as u8).chain([0; LANES]).collect());
    dispatch!(simd::level(), simd => constellations_with(simd, points, &bytes))
}

#[inline(always)]
fn constellations_with<S: Simd>(simd: S, points: &[PointN<4>], bytes: &[Vec<u8>; 4]) -> usize {
    let mut constellations = UnionFind::new(points.len());
    for (index, &point) in points.iter().enumerate() {
        let mut first = index + 1;
        while first < points.len() && points[first][0] <= point[0] + HOP {
            let mut distances = u8x64::splat(simd, 0);
            for axis in bytes {
                let own = u8x64::splat(simd, axis[index]);
                let others = u8x64::from_slice(simd, &axis[first..first + LANES]);
                distances += (others - own).min(own - others);
            }
            for lane in ones(distances.simd_le(HOP as u8).to_bitmask()) {
                if let Some(&other) = points.get(first + lane)
                    && point.manhattan(other) <= HOP as u64
                {
                    constellations.union(index, first + lane);
                }
            }
            first += LANES;
        }
    }
    constellations.sets()
}
