//! # [Passage Pathing](https://adventofcode.com/2021/day/12)
//!
//! Count the paths from `start` to `end` that visit no small cave twice, and then those that may
//! visit one of them twice.
//!
//! **Paths that have seen the same small caves and stand in the same one are counted together.**
//! Nothing else bears on what a path may do next, but whether it has used its second visit. Sets
//! are taken in order of size, and six small caves have only 64. A big cave is only a way between
//! the small caves around it, so it is replaced by a count of the ways between each two.
//!
//! Techniques: dynamic programming, bit sets, graphs.
//!
//! Limits: up to 62 small caves and 3 million states (17 small caves that are all joined), with
//! counts of up to 128 bits. No two big caves may be joined.

mod paths;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::{Names, ones};
use advent_puzzle::prelude::*;
use itertools::iproduct;
use paths::Paths;
use rustc_hash::FxHashMap;

/// With `start` and `end`, they fill a set of 64 bits.
const MOST_SMALL_CAVES: usize = 62;
const START: usize = 0;
const END: usize = 1;

/// How many ways lead from each small cave to each, directly or through one big cave.
type Ways = Vec<Vec<u64>>;

fn is_big(cave: &str) -> bool {
    cave.bytes().all(|letter| letter.is_ascii_uppercase())
}

fn cave(input: &str) -> Parsed<'_, &str> {
    let (rest, name) = context("a cave's name", word).parse(input)?;
    if !is_big(name) && name.bytes().any(|letter| letter.is_ascii_uppercase()) {
        return Err(reject(input, "a cave's name must be all capitals or all small letters"));
    }
    Ok((rest, name))
}

fn passage(input: &str) -> Parsed<'_, [&str; 2]> {
    let (rest, (a, _, b)) = (cave, literal("-"), cave).parse(input)?;
    if is_big(a) && is_big(b) {
        return Err(reject(
            input,
            "two big caves are joined, so a path could go to and fro forever",
        ));
    }
    Ok((rest, if is_big(a) { [b, a] } else { [a, b] }))
}

/// Reads one passage a line, and counts the paths.
#[aoc_generator(day12)]
pub fn parse(input: &str) -> Result<Paths> {
    let passages = parse_all(lines(passage), input)?;
    let mut small = Names::new();
    for name in ["start", "end"] {
        ensure!(passages.as_flattened().contains(&name), "no passage leads to `{name}`");
        small.intern(name);
    }
    for &name in passages.as_flattened().iter().filter(|name| !is_big(name)) {
        if small.intern(name) > END + MOST_SMALL_CAVES {
            let message = format!("there may be at most {MOST_SMALL_CAVES} small caves");
            return Err(Error::new(message).at_fragment(input, name));
        }
    }

    let mut ways: Ways = vec![vec![0; small.len()]; small.len()];
    let mut around_big = FxHashMap::<&str, u64>::default();
    for [a, b] in passages {
        match (small.get(a), small.get(b)) {
            (Some(a), Some(b)) => (ways[a][b], ways[b][a]) = (1, 1),
            (a, _) => *around_big.entry(b).or_default() |= a.map_or(0, |a| 1 << a),
        }
    }
    for around in around_big.into_values() {
        iproduct!(ones(around), ones(around)).for_each(|(a, b)| ways[a][b] += 1);
    }
    paths::count(&ways)
}

/// The paths that visit no small cave twice.
#[aoc(day12, part1)]
pub fn part1(paths: &Paths) -> Result<u128> {
    exact(paths.strict)
}

/// The paths that visit at most one small cave twice.
#[aoc(day12, part2)]
pub fn part2(paths: &Paths) -> Result<u128> {
    exact(paths.strict.saturating_add(paths.revisiting))
}

fn exact(count: u128) -> Result<u128> {
    ensure!(count < u128::MAX, "the number of paths does not fit in 128 bits");
    Ok(count)
}

day!(2021, 12, "Passage Pathing");
