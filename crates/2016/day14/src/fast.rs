//! One pass over the digests, in which the indexes with a triple wait in a queue until their fate
//! is known. Only the front one may leave, since a later index can be confirmed before an earlier
//! one.

mod runs;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use advent_kernels::md5::find_stretched;
use advent_puzzle::prelude::*;

use crate::{KEYS, LAST_INDEX, Salt, WINDOW, too_few_keys};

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

pub fn last_key(Salt(salt): &Salt, rehashes: u32) -> Result<u64> {
    let mut pad = Pad::default();
    let found = find_stretched(salt, rehashes, 0..LAST_INDEX, |index, digest| {
        pad.consider(index, digest);
        pad.keys.get(KEYS - 1).copied()
    });
    found.ok_or_else(too_few_keys)
}
