//! Passwords of up to twenty letters that lean on their policy's letter.

use advent_puzzle::Rng;
use itertools::Itertools;

const PASSWORDS: usize = 1000;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..PASSWORDS * scale).map(|_| entry(rng)).join("\n")
}

fn entry(rng: &mut Rng) -> String {
    let length = rng.usize(4..=20);
    let high = rng.usize(length / 2..=length);
    let low = rng.usize(1..high);
    let (letter, share) = (rng.lowercase(), rng.f64().sqrt());
    let password: String =
        (0..length).map(|_| if rng.f64() < share { letter } else { rng.lowercase() }).collect();
    format!("{low}-{high} {letter}: {password}")
}
