//! Mostly short turns, with some of several laps.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let turn = |_| {
        let most = if rng.u8(..8) == 0 { 1000 } else { 100 };
        format!("{}{}", if rng.bool() { 'L' } else { 'R' }, rng.u32(1..most))
    };
    (0..4500 * scale).map(turn).join("\n") + "\n"
}
