//! Locks and keys with random pins, no two alike.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{PINS, ROWS, parse};

fn schematic(rng: &mut Rng, is_lock: bool, tallest: usize) -> String {
    let heights = [(); PINS].map(|()| rng.usize(..=tallest));
    let row = |y| {
        let from_base = if is_lock { y } else { ROWS - 1 - y };
        heights.map(|height| if from_base <= height { "#" } else { "." }).concat()
    };
    (0..ROWS).map(row).join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let any = || {
        let is_lock = rng.bool();
        schematic(rng, is_lock, ROWS - 2)
    };
    std::iter::repeat_with(any).take(500 * scale).unique().join("\n\n") + "\n"
}

/// Pins are short, so that about half of the pairs fit.
pub fn small(rng: &mut Rng) -> String {
    let mut kinds = [true, true, false, false];
    rng.shuffle(&mut kinds);
    let with_short_pins = |is_lock| {
        let tallest = rng.usize(2..=4);
        schematic(rng, is_lock, tallest)
    };
    kinds.into_iter().map(with_short_pins).unique().join("\n\n")
}

/// Whether there are locks and keys, and no two are alike.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|all| {
        [all.locks, all.keys].iter().all(|kind| !kind.is_empty() && kind.iter().all_unique())
    })
}
