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

/// Short runs of three letters, so that patterns are common.
pub fn small(rng: &mut Rng) -> String {
    let run = |rng: &mut Rng| {
        (0..rng.u8(3..=6)).map(|_| ['n', 'o', 'n', 'o', 'p'][rng.usize(..5)]).join("")
    };
    let address = |rng: &mut Rng| {
        let first = run(rng);
        (0..rng.u8(1..=2)).fold(first, |text, _| format!("{text}[{}]{}", run(rng), run(rng)))
    };
    (0..rng.u8(1..=3)).map(|_| address(rng)).join("\n")
}

/// Whether every address has brackets, with letters before, inside and after each pair.
pub fn is_realistic(input: &str) -> bool {
    input.lines().all(|line| line.contains('[') && !line.split(['[', ']']).any(str::is_empty))
}
