//! Runs of up to four rises of one, parted by rises of three.

use advent_puzzle::Rng;
use itertools::Itertools;

const ADAPTERS: usize = 100;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let (mut ratings, mut rating) = (Vec::new(), 0);
    while ratings.len() < ADAPTERS * scale {
        // Runs past a real input's length offer no choice, or the count would pass any integer.
        let ones = if ratings.len() < ADAPTERS { rng.usize(..6).min(4) } else { rng.usize(..2) };
        ratings.extend(rating + 1..=rating + ones);
        rating += ones + 3;
        ratings.push(rating);
    }
    rng.shuffle(&mut ratings);
    ratings.iter().join("\n")
}
