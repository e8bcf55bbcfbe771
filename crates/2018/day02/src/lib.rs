//! # [Inventory Management System](https://adventofcode.com/2018/day/2)
//!
//! Part 1 counts the box IDs that have some letter exactly twice, and exactly three times. Part 2
//! finds the two IDs that differ in one place, and gives what they have in common.
//!
//! **Two IDs that differ in one place share their first half or their second.** So only IDs with a
//! half in common are compared, and the place is narrowed down among those by halving again.
//!
//! Techniques: sorting, recursion, strings.
//!
//! Limits: IDs are lower-case letters. Part 2 needs all close pairs to have the same in common.

mod sample;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::ops::Range;

use advent_puzzle::prelude::*;

/// Reads one ID a line.
#[aoc_generator(day2)]
pub fn parse(input: &str) -> Result<Vec<String>> {
    let id = run_of("a lower-case letter", |byte| byte.is_ascii_lowercase());
    parse_all(lines(id.map(String::from)), input)
}

/// The checksum.
#[aoc(day2, part1)]
pub fn part1(ids: &[String]) -> usize {
    let (mut doubles, mut triples) = (0, 0);
    for id in ids {
        let mut counts = [0_u8; 256];
        for letter in id.bytes().map(usize::from) {
            counts[letter] = counts[letter].saturating_add(1);
        }
        doubles += usize::from(counts.contains(&2));
        triples += usize::from(counts.contains(&3));
    }
    doubles * triples
}

/// The letters that the two close IDs share.
#[aoc(day2, part2)]
pub fn part2(ids: &[String]) -> Result<String> {
    let mut ids: Vec<_> = ids.iter().map(String::as_bytes).collect();
    ids.sort_unstable_by_key(|&id| (id.len(), id));
    ids.dedup();
    let mut found = BTreeSet::new();
    for equally_long in ids.chunk_by_mut(|a, b| a.len() == b.len()) {
        let places = 0..equally_long[0].len();
        find_close(equally_long, places, &mut found);
    }
    ensure!(found.len() <= 1, "several pairs of IDs differ in exactly one place");
    String::from_utf8(found.pop_first().ok_or("no two IDs differ in exactly one place")?)
        .map_err(Error::other)
}

/// Notes what close pairs have in common, among distinct `ids` that agree outside `places`.
fn find_close(ids: &mut [&[u8]], places: Range<usize>, found: &mut BTreeSet<Vec<u8>>) {
    if ids.len() < 2 || found.len() > 1 {
        return;
    }
    if places.len() == 1 {
        found.insert([&ids[0][..places.start], &ids[0][places.end..]].concat());
        return;
    }
    let middle = places.start.midpoint(places.end);
    let (left, right) = (places.start..middle, middle..places.end);
    for (shared, rest) in [(&left, &right), (&right, &left)] {
        ids.sort_unstable_by_key(|&id| &id[shared.clone()]);
        for alike in ids.chunk_by_mut(|a, b| a[shared.clone()] == b[shared.clone()]) {
            find_close(alike, rest.clone(), found);
        }
    }
}

day!(2018, 2, "Inventory Management System");
