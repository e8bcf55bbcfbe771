//! Six discs whose sizes are different primes.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let mut sizes = [3, 5, 7, 13, 17, 19];
    rng.shuffle(&mut sizes);
    let line = |(depth, size)| {
        let start = rng.u8(..size);
        format!("Disc #{depth} has {size} positions; at time=0, it is at position {start}.")
    };
    (1..).zip(sizes).map(line).join("\n")
}
