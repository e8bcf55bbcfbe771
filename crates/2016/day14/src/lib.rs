//! # [One-Time Pad](https://adventofcode.com/2016/day/14)
//!
//! Each index is hashed after a salt. It makes a key if the first digit that its digest has three
//! times running comes five times running in one of the next thousand. Find the index of the 64th
//! key, and then again with each digest hashed 2,016 more times.
//!
//! **Work out each digest once and keep it, since up to a thousand earlier indexes will look at
//! it.**
//!
//! Techniques: MD5, brute force, vector code, threads.
//!
//! Limits: the salt is printable ASCII without spaces. The search ends at a million, which is 40
//! times what it usually takes. Samples do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_kernels::md5::{Message, find_stretched};
use advent_puzzle::prelude::*;

const KEYS: usize = 64;
/// How many later digests may confirm a key.
const WINDOW: u64 = 1000;
const REHASHES: u32 = 2016;
const LAST_INDEX: u64 = 1_000_000;

/// What comes before each index.
pub struct Salt(Message);

/// Adds the digests of the next thousand indexes to the list, in hexadecimal.
fn hash_more(Salt(salt): &Salt, rehashes: u32, digests: &mut Vec<String>) {
    let first = digests.len() as u64;
    // The shared kernel goes on until it is given a result, so with `None` it visits them all.
    find_stretched(salt, rehashes, first..first + WINDOW, |_, digest| {
        digests.push(format!("{digest:032x}"));
        None::<()>
    });
}

/// The digit of the first three equal ones in a row.
fn first_triple(digest: &str) -> Option<char> {
    let triple = digest.as_bytes().array_windows().find(|[a, b, c]| a == b && b == c);
    triple.map(|&[digit, ..]| char::from(digit))
}

fn is_key(digest: &str, later: &[String]) -> bool {
    first_triple(digest).is_some_and(|digit| {
        let five = digit.to_string().repeat(5);
        later.iter().any(|other| other.contains(&five))
    })
}

fn last_key(salt: &Salt, rehashes: u32) -> Result<u64> {
    let (mut digests, mut keys) = (Vec::new(), 0);
    for index in 0..LAST_INDEX as usize {
        let last = index + WINDOW as usize;
        while digests.len() <= last {
            hash_more(salt, rehashes, &mut digests);
        }
        keys += usize::from(is_key(&digests[index], &digests[index + 1..=last]));
        if keys == KEYS {
            return Ok(index as u64);
        }
    }
    Err(too_few_keys())
}

fn too_few_keys() -> Error {
    Error::new(format!("the indexes under {LAST_INDEX} give too few keys"))
}

/// Reads the salt.
#[aoc_generator(day14)]
pub fn parse(input: &str) -> Result<Salt> {
    parse_all(run_of("a salt", |byte| byte.is_ascii_graphic()).map(Message::new).map(Salt), input)
}

/// The index of the 64th key.
#[aoc(day14, part1, plain)]
pub fn part1_plain(salt: &Salt) -> Result<u64> {
    last_key(salt, 0)
}

/// The same with stretched hashes.
#[aoc(day14, part2, plain)]
pub fn part2_plain(salt: &Salt) -> Result<u64> {
    last_key(salt, REHASHES)
}

/// Part 1, tuned.
#[aoc(day14, part1)]
pub fn part1(salt: &Salt) -> Result<u64> {
    fast::last_key(salt, 0)
}

/// Part 2, tuned.
#[aoc(day14, part2)]
pub fn part2(salt: &Salt) -> Result<u64> {
    fast::last_key(salt, REHASHES)
}

day!(2016, 14, "One-Time Pad", lesson: include_str!("../README.md"));
