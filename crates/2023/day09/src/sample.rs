//! Polynomials, grown from small first differences.

use advent_puzzle::Rng;
use itertools::Itertools;

const HISTORIES: usize = 200;
const VALUES: usize = 21;

fn history(rng: &mut Rng) -> String {
    let mut differences = (0..rng.u8(2..VALUES as u8 - 1)).map(|_| rng.i64(-9..=14)).collect_vec();
    let value = |_| {
        for order in 1..differences.len() {
            differences[order - 1] += differences[order];
        }
        differences[0]
    };
    (0..VALUES).map(value).join(" ")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..HISTORIES * scale).map(|_| history(rng)).join("\n")
}
