//! # [Alchemical Reduction](https://adventofcode.com/2018/day/5)
//!
//! In a polymer, a letter next to its other case vanishes with it. Find the length that is left,
//! and the least length if one letter may first be taken out everywhere.
//!
//! **A stack reacts a polymer in one pass, and the order of reactions does not matter.** So part 2
//! starts from the result of part 1, which is much shorter than the input. In that, units can
//! react only across the gaps that a letter leaves, so the stretches between are stacked whole.
//!
//! Techniques: stacks.

mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_puzzle::prelude::*;

/// The bit by which a capital differs from its small letter.
const POLARITY: u8 = b'a' ^ b'A';

/// The units, and what is left of them.
pub struct Polymer {
    units: Vec<u8>,
    reacted: OnceCell<Vec<u8>>,
}

impl Polymer {
    fn reacted(&self) -> &[u8] {
        self.reacted.get_or_init(|| react(&self.units))
    }
}

fn react(units: &[u8]) -> Vec<u8> {
    // The stack rests on a zero, which reacts with nothing.
    let (mut stack, mut top) = (vec![0; units.len() + 1], 0);
    for &unit in units {
        let reacts = stack[top] == unit ^ POLARITY;
        // Writing the unit either way saves a branch that cannot be predicted.
        stack[top + 1] = unit;
        top = top.wrapping_add_signed(if reacts { -1 } else { 1 });
    }
    stack[1..=top].to_vec()
}

/// How much is left of a reacted polymer without the units at `gaps`.
fn length_without(units: &[u8], gaps: &[usize]) -> usize {
    let (mut stack, mut start) = (Vec::with_capacity(units.len()), 0);
    for &end in gaps.iter().chain([&units.len()]) {
        while start < end && stack.pop_if(|top| *top == units[start] ^ POLARITY).is_some() {
            start += 1;
        }
        stack.extend_from_slice(&units[start..end]);
        start = end + 1;
    }
    stack.len()
}

/// Reads a line of letters.
#[aoc_generator(day5)]
pub fn parse(input: &str) -> Result<Polymer> {
    Ok(Polymer { units: parse_all(word, input)?.into(), reacted: OnceCell::new() })
}

/// How many units are left.
#[aoc(day5, part1)]
pub fn part1(polymer: &Polymer) -> usize {
    polymer.reacted().len()
}

/// The fewest units that are left without one letter.
#[aoc(day5, part2)]
pub fn part2(polymer: &Polymer) -> usize {
    let units = polymer.reacted();
    let mut places = [const { Vec::new() }; 26];
    for (place, unit) in units.iter().enumerate() {
        places[usize::from((unit | POLARITY) - b'a')].push(place);
    }
    places.iter().map(|gaps| length_without(units, gaps)).fold(usize::MAX, usize::min)
}

day!(2018, 5, "Alchemical Reduction");
