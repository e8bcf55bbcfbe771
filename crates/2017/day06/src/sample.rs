//! Sixteen banks of up to fifteen blocks, which take thousands of deals to repeat.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::fast::first_repeat;

const MOST_TRIES: usize = 100;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let takes_long =
        |banks: &[u32; 16]| first_repeat(banks).is_some_and(|repeat| repeat.deals > 3000);
    let tries = (0..MOST_TRIES).map(|_| [(); 16].map(|()| rng.u32(..16)));
    tries.into_iter().find_or_last(takes_long).iter().flatten().join("\t")
}

/// Few blocks, so that banks often tie and the loop comes soon.
pub fn small(rng: &mut Rng) -> String {
    (0..16).map(|_| if rng.bool() { rng.u8(..4) } else { 0 }).join("\t")
}

/// Whether there are sixteen banks, with tabs between them.
pub fn is_realistic(input: &str) -> bool {
    input.split('\t').count() == 16
}
