//! Passwords of up to twenty letters that lean on their policy's letter.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{Entry, parse};

const PASSWORDS: usize = 1000;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..PASSWORDS * scale).map(|_| entry(rng, 20)).join("\n")
}

pub fn small(rng: &mut Rng) -> String {
    (0..rng.u8(1..=4)).map(|_| entry(rng, 6)).join("\n")
}

/// Whether the two numbers of each line are different places in its password.
pub fn is_realistic(input: &str) -> bool {
    let fits = |entry: &Entry| entry.low < entry.high && entry.high <= entry.password.len();
    parse(input).is_ok_and(|entries| entries.iter().all(fits))
}

fn entry(rng: &mut Rng, longest: usize) -> String {
    let length = rng.usize(4..=longest);
    let high = rng.usize(length / 2..=length);
    let low = rng.usize(1..high);
    let (letter, share) = (rng.lowercase(), rng.f64().sqrt());
    let password: String =
        (0..length).map(|_| if rng.f64() < share { letter } else { rng.lowercase() }).collect();
    format!("{low}-{high} {letter}: {password}")
}
