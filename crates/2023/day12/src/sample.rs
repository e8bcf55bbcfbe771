//! Rows of up to 20 springs, of which over half are then hidden.

use advent_puzzle::Rng;
use itertools::Itertools;

const ROWS: usize = 1000;

fn row(rng: &mut Rng) -> String {
    loop {
        let springs: String =
            (0..rng.u8(10..=20)).map(|_| if rng.bool() { '#' } else { '.' }).collect();
        let runs = springs.split('.').map(str::len).filter(|&run| run > 0).collect_vec();
        if (2..=6).contains(&runs.len()) {
            let hidden: String =
                springs.chars().map(|spring| if rng.u8(..5) < 3 { '?' } else { spring }).collect();
            return format!("{hidden} {}", runs.iter().join(","));
        }
    }
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..ROWS * scale).map(|_| row(rng)).join("\n")
}
