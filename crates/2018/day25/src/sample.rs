//! Points scattered evenly, as thinly at every scale.

use advent_puzzle::Rng;
use itertools::Itertools;

fn points(rng: &mut Rng, count: usize, reach: i32) -> String {
    (0..count).map(|_| (0..4).map(|_| rng.i32(-reach..=reach)).join(",")).join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let reach = (4096 * scale).isqrt().isqrt() as i32;
    let count = rng.usize(1000..1500) * scale;
    points(rng, count, reach)
}

pub fn small(rng: &mut Rng) -> String {
    let count = rng.usize(5..=14);
    points(rng, count, 2)
}
