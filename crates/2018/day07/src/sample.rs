//! Requirements that follow a hidden order. There are only 26 steps, so larger scales repeat some.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut order: Vec<char> = ('A'..='Z').collect();
    rng.shuffle(&mut order);
    let firsts: Vec<_> = (0..25).chain((0..76 * scale).map(|_| rng.usize(..25))).collect();
    let pairs = firsts.iter().map(|&first| (order[first], order[rng.usize(first + 1..26)]));
    pairs.map(|(first, second)| describe(first, second)).join("\n")
}

pub fn describe(first: char, second: char) -> String {
    format!("Step {first} must be finished before step {second} can begin.")
}
