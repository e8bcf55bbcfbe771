//! Sixteen lengths, among them the shortest and the longest.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut lengths = vec![0, 1, 2, 254, 255];
    lengths.resize_with(16 * scale.max(1), || rng.u8(3..254));
    rng.shuffle(&mut lengths);
    lengths.iter().join(",")
}
