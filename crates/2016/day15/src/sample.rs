//! Six discs whose sizes are different primes.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::parse;

const SIZES: [u32; 6] = [3, 5, 7, 13, 17, 19];

fn discs(rng: &mut Rng, sizes: &[u32]) -> String {
    let mut sizes = sizes.to_vec();
    rng.shuffle(&mut sizes);
    let line = |(depth, size)| {
        let start = rng.u32(..size);
        format!("Disc #{depth} has {size} positions; at time=0, it is at position {start}.")
    };
    (1..).zip(sizes).map(line).join("\n")
}

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    discs(rng, &SIZES)
}

pub fn small(rng: &mut Rng) -> String {
    let count = rng.usize(2..=3);
    discs(rng, &SIZES[..count])
}

/// Whether the sizes are different primes, none of them that of the extra disc.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|discs| {
        let mut sizes = discs.iter().map(|disc| disc.positions);
        sizes.clone().all_unique() && sizes.all(|size| SIZES.contains(&size))
    })
}
