//! All paths take their next step together, so that their digests can be worked out side by side.
//! Each carries its hash so far, and so costs the same however long it is.

use advent_algo::Budget;
use advent_kernels::md5::{Message, digests};
use advent_puzzle::Result;

use crate::{Passcode, VAULT, open_doors};

const MOST_PATHS: u64 = 20_000_000;

pub fn shortest_paths(passcode: &Passcode) -> Result<Vec<String>> {
    let mut shortest = Vec::new();
    let spell = |path: &String, letter| format!("{path}{}", char::from(letter));
    explore(passcode, spell, |path| {
        shortest.push(path);
        true
    })?;
    Ok(shortest)
}

pub fn longest_length(passcode: &Passcode) -> Result<Option<usize>> {
    let mut longest = None;
    let count = |length: &usize, _| length + 1;
    explore(passcode, count, |length| {
        longest = Some(length);
        false
    })?;
    Ok(longest)
}

/// Follows all paths, and shows `arrive` those that reach the vault, shortest first. Once it says
/// so, it is shown no longer ones. `extend` makes whatever is to be remembered of a path.
fn explore<Trail: Default>(
    Passcode(passcode): &Passcode,
    extend: impl Fn(&Trail, u8) -> Trail,
    mut arrive: impl FnMut(Trail) -> bool,
) -> Result<()> {
    let (mut messages, mut walkers) =
        (vec![Message::new(passcode)], vec![((0_u8, 0_u8), Trail::default())]);
    let (mut next_messages, mut next_walkers) = (Vec::new(), Vec::new());
    let mut budget = Budget::new(MOST_PATHS).counting("paths");
    let mut has_seen_enough = false;
    while !has_seen_enough && !walkers.is_empty() {
        budget.spend(walkers.len() as u64)?;
        for ((message, digest), (from, trail)) in
            messages.iter().zip(digests(&messages)).zip(&walkers)
        {
            for (letter, room) in open_doors(*from, digest) {
                if room == VAULT {
                    has_seen_enough |= arrive(extend(trail, letter));
                } else {
                    next_messages.push(message.then([letter]));
                    next_walkers.push((room, extend(trail, letter)));
                }
            }
        }
        (messages, next_messages, walkers, next_walkers) =
            (next_messages, messages, next_walkers, walkers);
        next_messages.clear();
        next_walkers.clear();
    }
    Ok(())
}
