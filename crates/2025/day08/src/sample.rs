//! Boxes scattered evenly through a cube.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let place = |_| (0..3).map(|_| rng.u32(..100_000)).join(",");
    (0..(1000 * scale).min(crate::MOST_BOXES)).map(place).join("\n") + "\n"
}
