//! Groups some ten deep, with garbage that is full of brackets and cancellations.

use advent_puzzle::Rng;
use itertools::Itertools;

const GROUPS: usize = 1400;

fn garbage(rng: &mut Rng, most_pieces: u8) -> String {
    let pieces = ["!!", "!>", "!>", "!a", "<", "{", "}", ",", "'", "\"", "a", "e", "i", "o", "u"];
    format!("<{}>", (0..rng.u8(..=most_pieces)).map(|_| pieces[rng.usize(..pieces.len())]).join(""))
}

/// A group with this many more inside it.
fn group(rng: &mut Rng, inner: usize, most_pieces: u8) -> String {
    let mut things = Vec::new();
    let mut left = inner;
    while left > 0 {
        let share = rng.usize(1..=inner.div_ceil(2)).min(left);
        things.push(group(rng, share - 1, most_pieces));
        left -= share;
    }
    if inner < 2 && rng.u8(..4) > 0 {
        things.push(garbage(rng, most_pieces));
    }
    rng.shuffle(&mut things);
    format!("{{{}}}", things.join(","))
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    group(rng, GROUPS * scale, 23)
}

pub fn small(rng: &mut Rng) -> String {
    let inner = rng.usize(1..=5);
    group(rng, inner, 5)
}

/// Whether it is a group, and not only garbage.
pub fn is_realistic(input: &str) -> bool {
    input.starts_with('{')
}
