//! Groups that deal the letters out, so that only the badge is in all three rucksacks.

use std::ops::RangeInclusive;

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{parse, part1, part2};

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    (0..100 * scale).map(|_| group(rng, 8..=24)).join("\n")
}

pub fn small(rng: &mut Rng) -> String {
    (0..rng.u8(1..=2)).map(|_| group(rng, 2..=5)).join("\n")
}

/// Whether both parts have an answer, so that the rucksacks stay in their groups.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|rucksacks| part1(&rucksacks).is_ok() && part2(&rucksacks).is_ok())
}

fn group(rng: &mut Rng, sizes: RangeInclusive<usize>) -> String {
    let mut letters = ('a'..='z').chain('A'..='Z').collect_vec();
    rng.shuffle(&mut letters);
    // Any two rucksacks may have a letter in common besides the badge.
    let (in_two, others) = letters[1..].split_at(3);
    let rucksack = |(index, own): (usize, &[char])| {
        let size = rng.usize(sizes.clone());
        let left = [&own[1..8], &[in_two[index]]].concat();
        let right = [&own[8..], &[in_two[(index + 1) % 3]]].concat();
        let mut halves = [left, right].map(|kinds| {
            let item = |_| if rng.u8(..10) == 0 { own[0] } else { kinds[rng.usize(..kinds.len())] };
            (1..size).map(item).chain([own[0]]).collect_vec()
        });
        halves[rng.usize(..2)][0] = letters[0];
        for half in &mut halves {
            rng.shuffle(half);
        }
        String::from_iter(halves.concat())
    };
    others.chunks(16).enumerate().map(rucksack).join("\n")
}
