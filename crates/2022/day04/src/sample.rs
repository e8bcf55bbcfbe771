//! Ranges within 1 to 99. As in real inputs, the two of a pair often have ends that are equal or
//! next to each other.

use advent_puzzle::Rng;
use itertools::Itertools;

fn pair(rng: &mut Rng, last: u8) -> String {
    let one = [rng.u8(1..=last), rng.u8(1..=last)];
    let other = [(); 2].map(|()| {
        let near = (one[rng.usize(..2)] + rng.u8(..3) - 1).clamp(1, last);
        if rng.bool() { near } else { rng.u8(1..=last) }
    });
    [one, other].iter().map(|&[a, b]| format!("{}-{}", a.min(b), a.max(b))).join(",")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..1000 * scale).map(|_| pair(rng, 99)).join("\n")
}

pub fn small(rng: &mut Rng) -> String {
    (0..rng.u8(1..=3)).map(|_| pair(rng, 12)).join("\n")
}
