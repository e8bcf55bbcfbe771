//! Numbers of up to four digits, with repeats, and one zero.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let count = 5000 * scale.clamp(1, 10);
    let zero = rng.usize(..count);
    let number =
        |index| if index == zero { 0 } else { rng.i32(1..10_000) * [1, -1][rng.usize(..2)] };
    (0..count).map(number).join("\n")
}
