//! A target ahead and below, wide enough for a probe to come to rest above it.

use advent_puzzle::Rng;

use crate::{Target, is_within, parse, triangle};

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let left = rng.usize(60..290) * scale;
    let right = left + rng.usize(25..45) * scale;
    let near = rng.usize(50..120) * scale;
    let far = near + rng.usize(25..50) * scale;
    format!("target area: x={left}..{right}, y=-{far}..-{near}")
}

pub fn small(rng: &mut Rng) -> String {
    let rest = triangle(rng.i64(3..=6));
    let (left, right) = (rest - rng.i64(0..=3), rest + rng.i64(1..=3));
    let near = rng.i64(2..=7);
    format!("target area: x={left}..{right}, y=-{}..-{near}", near + rng.i64(1..=4))
}

/// Whether the target is ahead and below, and the highest lob has time to come to rest above it.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|Target { across, heights: (bottom, top) }| {
        across.0 > 0 && top < 0 && (1..=-2 * bottom).any(|speed| is_within(across, triangle(speed)))
    })
}
