//! A few different small numbers, 0 and 1 among them.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let count = rng.usize(4..=5) * scale;
    let mut numbers = rng.choose_multiple(2..=20 * scale, count);
    numbers.extend([0, 1]);
    rng.shuffle(&mut numbers);
    numbers.iter().join(",")
}
