//! Safe reports of 5 to 8 levels, with up to two levels disturbed.

use advent_puzzle::Rng;
use itertools::Itertools;

fn report(rng: &mut Rng) -> String {
    let (mut level, sign) = (rng.i32(30..70), if rng.bool() { 1 } else { -1 });
    let mut levels = Vec::new();
    for _ in 0..rng.usize(5..=8) {
        level += sign * rng.i32(1..=3);
        levels.push(level);
    }
    for _ in 0..rng.usize(..3) {
        let index = rng.usize(..levels.len());
        levels[index] += rng.i32(-3..=3);
    }
    levels.iter().join(" ")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..1000 * scale).map(|_| report(rng)).join("\n")
}
