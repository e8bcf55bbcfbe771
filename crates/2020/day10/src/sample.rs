//! Runs of up to four rises of one, parted by rises of three.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::parse;

const ADAPTERS: usize = 100;

fn adapters(rng: &mut Rng, least: usize) -> String {
    let (mut ratings, mut rating) = (Vec::new(), 0);
    while ratings.len() < least {
        // Runs past a real input's length offer no choice, or the count would pass any integer.
        let ones = if ratings.len() < ADAPTERS { rng.usize(..6).min(4) } else { rng.usize(..2) };
        if !ratings.is_empty() {
            rating += 3;
            ratings.push(rating);
        }
        ratings.extend(rating + 1..=rating + ones);
        rating += ones;
    }
    rng.shuffle(&mut ratings);
    ratings.iter().join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    adapters(rng, ADAPTERS * scale)
}

pub fn small(rng: &mut Rng) -> String {
    let least = rng.usize(2..=9);
    adapters(rng, least)
}

/// Whether no rise is of two, and at most four rises of one come in a row.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|chain| {
        chain.rises().dedup_with_count().all(|(times, rise)| rise == 3 || rise == 1 && times <= 4)
    })
}
