//! # [One-Time Pad](https://adventofcode.com/2016/day/14)
//!
//! Each index is hashed after a salt. It makes a key if the first digit that its digest has three
//! times running comes five times running in one of the next thousand. Find the index of the 64th
//! key, and then again with each digest hashed 2,016 more times.
//!
//! **Indexes are hashed 96 at a time on every core, and those with a triple wait in a queue until
//! their fate is known.** Only the front one may leave, since a later index can be confirmed before
//! an earlier one.
//!
//! Techniques: MD5, vector code, threads.
//!
//! Limits: the salt is printable ASCII without spaces. The search ends at a million, which is 40
//! times what it usually takes. Samples do not scale.

mod runs;
mod sample;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use advent_kernels::md5::{Message, find_stretched};
use advent_puzzle::prelude::*;

const KEYS: usize = 64;
const WINDOW: u64 = 1000;
const REHASHES: u32 = 2016;
const LAST_INDEX: u64 = 1_000_000;

/// What comes before each index.
pub struct Salt(Message);

#[derive(Default)]
struct Pad {
    /// The undecided indexes, each with the digit of its triple.
    waiting: VecDeque<(u64, usize)>,
    /// The latest index that had each digit five times running.
    latest_five: [u64; 16],
    keys: Vec<u64>,
}

impl Pad {
    /// Takes the digests in order of their index.
    fn consider(&mut self, index: u64, digest: u128) {
        for digit in runs::of::<5>(digest) {
            self.latest_five[digit] = index;
        }
        self.waiting.extend(runs::of::<3>(digest).next().map(|digit| (index, digit)));
        while let Some(&(first, digit)) = self.waiting.front() {
            if self.latest_five[digit] > first {
                self.keys.push(first);
            } else if index < first + WINDOW {
                break;
            }
            self.waiting.pop_front();
        }
    }
}

fn last_key(Salt(salt): &Salt, rehashes: u32) -> Result<u64> {
    let mut pad = Pad::default();
    let found = find_stretched(salt, rehashes, 0..LAST_INDEX, |index, digest| {
        pad.consider(index, digest);
        pad.keys.get(KEYS - 1).copied()
    });
    Ok(found.ok_or(format!("the indexes under {LAST_INDEX} give too few keys"))?)
}

/// Reads the salt.
#[aoc_generator(day14)]
pub fn parse(input: &str) -> Result<Salt> {
    parse_all(run_of("a salt", |byte| byte.is_ascii_graphic()).map(Message::new).map(Salt), input)
}

/// The index of the 64th key.
#[aoc(day14, part1)]
pub fn part1(salt: &Salt) -> Result<u64> {
    last_key(salt, 0)
}

/// The same with stretched hashes.
#[aoc(day14, part2)]
pub fn part2(salt: &Salt) -> Result<u64> {
    last_key(salt, REHASHES)
}

day!(2016, 14, "One-Time Pad");
