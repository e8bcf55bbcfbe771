//! Numbers of up to four digits, with repeats, and one zero.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    file(rng, 5000 * scale.clamp(1, 10), 10_000)
}

/// The lengths do not divide 1,000, or every coordinate would be the zero itself.
pub fn small(rng: &mut Rng) -> String {
    let count = [6, 7, 7, 9][rng.usize(..4)];
    file(rng, count, 10)
}

fn file(rng: &mut Rng, count: usize, bound: i32) -> String {
    let zero = rng.usize(..count);
    let number =
        |index| if index == zero { 0 } else { rng.i32(1..bound) * [1, -1][rng.usize(..2)] };
    (0..count).map(number).join("\n")
}
