//! Points scattered evenly, as thinly at every scale.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let reach = (4096 * scale).isqrt().isqrt() as i32;
    let count = rng.usize(1000..1500) * scale;
    (0..count).map(|_| (0..4).map(|_| rng.i32(-reach..=reach)).join(",")).join("\n")
}
