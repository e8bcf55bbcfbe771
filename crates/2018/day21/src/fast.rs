//! Where the stream comes from a hashing loop that is recognised instruction by instruction, each
//! number alone gives the next. The device is then not needed, and the first repeat ends the stream.

use advent_puzzle::Result;
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::MOST_COMPARISONS;

/// A stream of 24-bit hashes seldom goes this far without a repeat.
const USUAL_COMPARISONS: usize = 20_000;

pub fn last_new_value(first: u32, rehash: impl Fn(u32) -> u32) -> Result<u64> {
    let mut values = FxHashSet::with_capacity_and_hasher(USUAL_COMPARISONS, FxBuildHasher);
    let (mut latest, mut budget) = (first, MOST_COMPARISONS);
    values.insert(latest);
    loop {
        budget.spend(1)?;
        let value = rehash(latest);
        if !values.insert(value) {
            return Ok(latest.into());
        }
        latest = value;
    }
}
