//! # [Alchemical Reduction](https://adventofcode.com/2018/day/5)
//!
//! In a polymer, a letter next to its other case vanishes with it. Find the length that is left,
//! and the least length if one letter may first be taken out everywhere.
//!
//! **A stack reacts a polymer in one pass, and the order of reactions does not matter.** So part 2
//! starts from the result of part 1, which is much shorter than the input.
//!
//! Techniques: stacks.
//!
//! Limits: the polymer is one line of letters from `a` to `z`, in either case.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_puzzle::prelude::*;

/// The bit by which a capital differs from its small letter.
const POLARITY: u8 = b'a' ^ b'A';

/// The units, and what the tuned solver has left of them.
pub struct Polymer {
    units: Vec<u8>,
    reacted: OnceCell<Vec<u8>>,
}

impl Polymer {
    fn reacted(&self) -> &[u8] {
        self.reacted.get_or_init(|| fast::react(&self.units))
    }
}

fn react(units: impl Iterator<Item = u8>) -> Vec<u8> {
    let mut stack = Vec::new();
    for unit in units {
        if stack.last() == Some(&(unit ^ POLARITY)) {
            stack.pop();
        } else {
            stack.push(unit);
        }
    }
    stack
}

/// Reads a line of letters.
#[aoc_generator(day5)]
pub fn parse(input: &str) -> Result<Polymer> {
    Ok(Polymer { units: parse_all(word, input)?.into(), reacted: OnceCell::new() })
}

/// How many units are left.
#[aoc(day5, part1, plain)]
pub fn part1_plain(polymer: &Polymer) -> usize {
    react(polymer.units.iter().copied()).len()
}

/// The fewest units that are left without one letter.
#[aoc(day5, part2, plain)]
pub fn part2_plain(polymer: &Polymer) -> usize {
    let units = react(polymer.units.iter().copied());
    let without =
        |letter| units.iter().copied().filter(move |it| it.to_ascii_lowercase() != letter);
    (b'a'..=b'z').map(|letter| react(without(letter)).len()).fold(usize::MAX, usize::min)
}

/// Part 1, tuned.
#[aoc(day5, part1)]
pub fn part1(polymer: &Polymer) -> usize {
    polymer.reacted().len()
}

/// Part 2, tuned.
#[aoc(day5, part2)]
pub fn part2(polymer: &Polymer) -> usize {
    fast::shortest(polymer.reacted())
}

day!(2018, 5, "Alchemical Reduction", lesson: include_str!("../README.md"), small: sample::small);
