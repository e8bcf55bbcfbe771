//! A random walk that is kept above ground for a while, and is sure to go under it.

use advent_puzzle::Rng;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let (length, above_ground) = (7000 * scale, rng.usize(1500..2000) * scale);
    let (mut floor, mut has_been_under) = (0, false);
    let step = |place| {
        let is_up = if place < above_ground {
            floor == 0 || rng.bool()
        } else {
            has_been_under && rng.bool()
        };
        floor += if is_up { 1 } else { -1 };
        has_been_under |= floor < 0;
        if is_up { '(' } else { ')' }
    };
    (0..length).map(step).collect()
}
