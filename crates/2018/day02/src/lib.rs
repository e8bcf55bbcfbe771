//! # [Inventory Management System](https://adventofcode.com/2018/day/2)
//!
//! Part 1 counts the box IDs that have some letter exactly twice, and exactly three times. Part 2
//! finds the two IDs that differ in one place, and gives what they have in common.
//!
//! **Count each ID's letters, and compare every two IDs place by place.**
//!
//! Techniques: strings, counting by kind, brute force, sorting, recursion.
//!
//! Limits: IDs are lower-case letters. Part 2 needs all close pairs to have the same in common. The
//! plain solver compares up to 2,000,000,000 letters.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use advent_algo::Budget;
use advent_puzzle::prelude::*;
use itertools::Itertools;

const MOST_LETTERS: u64 = 2_000_000_000;

/// The letters that each close pair of IDs has in common.
type Common = BTreeSet<Vec<u8>>;

/// The one place at which two IDs differ, if there is just one.
fn only_difference(one: &[u8], other: &[u8]) -> Option<usize> {
    let places = one.iter().zip(other).positions(|(ours, theirs)| ours != theirs);
    places.exactly_one().ok().filter(|_| one.len() == other.len())
}

fn only_answer(mut found: Common) -> Result<String> {
    ensure!(found.len() <= 1, "several pairs of IDs differ in exactly one place");
    let letters = found.pop_first().ok_or("no two IDs differ in exactly one place")?;
    Ok(String::from_utf8(letters)?)
}

/// Reads one ID a line.
#[aoc_generator(day2)]
pub fn parse(input: &str) -> Result<Vec<String>> {
    let id = run_of("a lower-case letter", |byte| byte.is_ascii_lowercase());
    parse_all(lines(id.map(String::from)), input)
}

/// The checksum.
#[aoc(day2, part1)]
pub fn part1(ids: &[String]) -> u64 {
    let (mut doubles, mut triples) = (0, 0);
    for id in ids {
        let mut counts = [0_u32; 26];
        for letter in id.bytes() {
            counts[usize::from(letter - b'a')] += 1;
        }
        doubles += u64::from(counts.contains(&2));
        triples += u64::from(counts.contains(&3));
    }
    doubles * triples
}

/// The letters that the two close IDs share.
#[aoc(day2, part2, plain)]
pub fn part2_plain(ids: &[String]) -> Result<String> {
    let mut budget = Budget::new(MOST_LETTERS).counting("comparisons of letters");
    let mut found = Common::new();
    for [one, other] in ids.iter().map(String::as_bytes).array_combinations() {
        budget.spend(one.len() as u64)?;
        if let Some(place) = only_difference(one, other) {
            found.insert([&one[..place], &one[place + 1..]].concat());
        }
    }
    only_answer(found)
}

/// Part 2, tuned.
#[aoc(day2, part2)]
pub fn part2(ids: &[String]) -> Result<String> {
    only_answer(fast::common_letters(ids))
}

day!(
    2018, 2, "Inventory Management System",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
