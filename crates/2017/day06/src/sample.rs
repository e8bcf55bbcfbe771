//! Sixteen banks of up to fifteen blocks, which take thousands of deals to repeat.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::packed::first_repeat;

const MOST_TRIES: usize = 100;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let takes_long =
        |banks: &[u32; 16]| first_repeat(banks).is_some_and(|repeat| repeat.deals > 3000);
    let tries = (0..MOST_TRIES).map(|_| [(); 16].map(|()| rng.u32(..16)));
    tries.into_iter().find_or_last(takes_long).iter().flatten().join("\t")
}
