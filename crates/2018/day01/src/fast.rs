//! The first repeat, without going round.
//!
//! Each lap shifts every frequency by the same drift, so only those with equal remainders can meet.
//! Sorted by remainder and then along the drift, each first runs into its neighbour.

use advent_puzzle::prelude::*;
use itertools::Itertools;

use crate::part1;

pub fn first_repeat(changes: &[i32]) -> Result<i64> {
    let drift = part1(changes);
    let (sign, stride) = (if drift < 0 { -1 } else { 1 }, drift.abs());
    let (mut first_lap, mut along) = (Vec::new(), 0_i64);
    for (step, &change) in changes.iter().enumerate() {
        first_lap.push((along.checked_rem_euclid(stride).unwrap_or(along), along, step));
        along += sign * i64::from(change);
    }
    first_lap.sort_unstable();

    let neighbours = first_lap.into_iter().tuple_windows().filter(|(a, b)| a.0 == b.0);
    let meetings = neighbours.map(|((_, behind, step), (_, ahead, later_step))| {
        let when =
            if behind == ahead { (0, later_step) } else { ((ahead - behind) / stride, step) };
        (when, sign * ahead)
    });
    match meetings.min() {
        Some((_, frequency)) => Ok(frequency),
        None if drift == 0 => Ok(0),
        None => bail!("the frequency drifts by {drift} a lap and never repeats"),
    }
}
