//! A target ahead and below, wide enough for a probe to come to rest above it.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let left = rng.usize(60..290) * scale;
    let right = left + rng.usize(25..45) * scale;
    let near = rng.usize(50..120) * scale;
    let far = near + rng.usize(25..50) * scale;
    format!("target area: x={left}..{right}, y=-{far}..-{near}")
}
