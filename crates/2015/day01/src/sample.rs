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

pub fn small(rng: &mut Rng) -> String {
    loop {
        let walk: String =
            (0..rng.u8(3..=14)).map(|_| if rng.bool() { '(' } else { ')' }).collect();
        if walk.starts_with('(') && is_realistic(&walk) {
            return walk;
        }
    }
}

/// Whether Santa enters the basement, so that both parts have an answer.
pub fn is_realistic(input: &str) -> bool {
    crate::parse(input).and_then(|directions| crate::part2(&directions)).is_ok()
}
