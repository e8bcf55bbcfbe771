//! Stretches with too few letters for either marker, then for the long one, and then with all.

use std::ops::Range;

use advent_puzzle::Rng;

use crate::{part1, part2};

fn stream(rng: &mut Rng, lengths: Range<usize>, scale: usize) -> String {
    let mut letters: Vec<_> = ('a'..='z').collect();
    let mut stream = String::new();
    rng.shuffle(&mut letters);
    for kinds in [3, 13, 26] {
        let length = rng.usize(lengths.clone()) * scale;
        stream.extend((0..length).map(|_| letters[rng.usize(..kinds)]));
    }
    stream.extend(&letters[..15]);
    stream
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    stream(rng, 1000..1700, scale)
}

pub fn small(rng: &mut Rng) -> String {
    loop {
        let input = stream(rng, 1..7, 1);
        if is_realistic(&input) {
            return input;
        }
    }
}

/// Whether both markers are there, and neither is at the very start or end.
pub fn is_realistic(input: &str) -> bool {
    let stream = input.trim_end().as_bytes();
    part1(stream).is_ok_and(|end| end > 4) && part2(stream).is_ok_and(|end| end < stream.len())
}
