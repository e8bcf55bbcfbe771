//! Random letters with one to three pairs of brackets. Some addresses have patterns planted.

use advent_puzzle::Rng;
use itertools::Itertools;

const ADDRESSES: usize = 2000;

fn address(rng: &mut Rng) -> String {
    let (a, b) = (rng.lowercase(), rng.lowercase());
    let mut address = String::new();
    for section in 0..=2 * rng.usize(1..=3) {
        let mut letters: String = (0..rng.u8(14..19)).map(|_| rng.lowercase()).collect();
        let pattern: &[char] = match rng.u8(..25) {
            0 => &[a, b, b, a],
            1..=3 => &[a, b, a],
            4..=6 => &[b, a, b],
            _ => &[],
        };
        letters.insert_str(rng.usize(..=letters.len()), &String::from_iter(pattern));
        address.extend(if section % 2 == 1 { ["[", &letters, "]"] } else { ["", &letters, ""] });
    }
    address
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..ADDRESSES * scale).map(|_| address(rng)).join("\n")
}
