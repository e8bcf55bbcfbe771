//! Rows of sixteen numbers, with one dividing pair planted in each.

use advent_puzzle::Rng;
use itertools::Itertools;

const SIDE: usize = 16;

fn row(rng: &mut Rng) -> String {
    let divisor = rng.u32(50..400);
    let mut numbers = vec![divisor, divisor * rng.u32(2..20)];
    while numbers.len() < SIDE {
        let new = rng.u32(50..7000);
        if numbers.iter().all(|&old| !new.max(old).is_multiple_of(new.min(old))) {
            numbers.push(new);
        }
    }
    rng.shuffle(&mut numbers);
    numbers.iter().join("\t")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..SIDE * scale).map(|_| row(rng)).join("\n")
}
