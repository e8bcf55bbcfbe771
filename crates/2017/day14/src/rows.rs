//! The knot hash, compiled for the widest vectors that the processor has.

use advent_algo::knot;
use advent_kernels::simd::{self, dispatch};

pub fn hash(text: &str) -> u128 {
    u128::from_be_bytes(dispatch!(simd::level(), _simd => knot::hash(text.as_bytes())))
}
