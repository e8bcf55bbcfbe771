//! Locks and keys with random pins, no two alike.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{PINS, ROWS};

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let schematic = || {
        let (is_lock, depths) = (rng.bool(), [(); PINS].map(|()| rng.usize(1..ROWS)));
        let row = |y| depths.map(|depth| if (y < depth) == is_lock { "#" } else { "." }).concat();
        (0..ROWS).map(row).join("\n")
    };
    std::iter::repeat_with(schematic).take(500 * scale).unique().join("\n\n") + "\n"
}
