//! Mostly short turns, with some of several laps. As in real inputs, about a quarter end on 0, and
//! none is a whole number of laps.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{MARKS, START, parse};

/// Each turn is a multiple of `unit`, which divides the dial's start and its size.
fn turns(rng: &mut Rng, count: usize, unit: i64, most_laps: i64) -> String {
    let mut at = START;
    let turn = |_| {
        let (side, sign) = if rng.bool() { ('L', -1) } else { ('R', 1) };
        let to_zero = (-sign * at).rem_euclid(MARKS);
        let is_aimed = to_zero > 0 && rng.u8(..3) == 0;
        let mut clicks = if is_aimed { to_zero } else { unit * rng.i64(1..MARKS / unit) };
        if rng.u8(..5) == 0 {
            clicks += MARKS * rng.i64(1..=most_laps);
        }
        at += sign * clicks;
        format!("{side}{clicks}")
    };
    (0..count).map(turn).join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    turns(rng, 4500 * scale, 1, 9)
}

pub fn small(rng: &mut Rng) -> String {
    let (count, unit) = (rng.usize(2..=5), [1, 10][rng.usize(..2)]);
    turns(rng, count, unit, 2)
}

/// Whether every turn moves the dial to another mark.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|turns| turns.0.iter().all(|clicks| clicks % MARKS != 0))
}
