//! # [Dueling Generators](https://adventofcode.com/2017/day/15)
//!
//! Two generators each multiply their last value by a factor, modulo 2³¹ − 1. Count the pairs of
//! values whose low 16 bits match: out of 40 million, and then out of 5 million when each generator
//! offers only its multiples of 4 or of 8.
//!
//! **Make each generator an endless stream of values, and let part 2 filter each stream by
//! itself.**
//!
//! Techniques: modular arithmetic, simulation, vector code, threads.
//!
//! Limits: starting values fit 64 bits. Samples do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::iter::successors;

use advent_puzzle::prelude::*;
use nom::sequence::preceded;

const MODULUS: u64 = (1 << 31) - 1;
const PAIRS: usize = 40_000_000;
const PICKY_PAIRS: usize = 5_000_000;

#[derive(Clone, Copy)]
struct Generator {
    start: u64,
    factor: u64,
    /// A power of two, whose multiples are all that it offers in part 2.
    multiple: u16,
}

impl Generator {
    fn low_bits(self) -> impl Iterator<Item = u16> {
        let values = successors(Some(self.start), move |value| Some(value * self.factor % MODULUS));
        values.skip(1).map(|value| value as u16)
    }

    /// Both factors are primitive roots, so a generator goes through every value but zero, or else
    /// stays at zero. Either way it never runs out of multiples.
    fn picky_low_bits(self) -> impl Iterator<Item = u16> {
        self.low_bits().filter(move |bits| bits & (self.multiple - 1) == 0)
    }
}

/// Generators A and B.
pub struct Duel([Generator; 2]);

fn judge([a, b]: [impl Iterator<Item = u16>; 2], pairs: usize) -> usize {
    a.zip(b).take(pairs).filter(|(a, b)| a == b).count()
}

/// Reads the two starting values.
#[aoc_generator(day15)]
pub fn parse(input: &str) -> Result<Duel> {
    let start = |words| preceded(literal(words), number::<u64>).map(|start| start % MODULUS);
    let starts = (start("Generator A starts with "), newline, start("Generator B starts with "));
    let (a, (), b) = parse_all(starts, input)?;
    Ok(Duel([
        Generator { start: a, factor: 16_807, multiple: 4 },
        Generator { start: b, factor: 48_271, multiple: 8 },
    ]))
}

/// The matches in 40 million pairs.
#[aoc(day15, part1, plain)]
pub fn part1_plain(duel: &Duel) -> usize {
    judge(duel.0.map(Generator::low_bits), PAIRS)
}

/// The matches in 5 million pairs of multiples.
#[aoc(day15, part2, plain)]
pub fn part2_plain(duel: &Duel) -> usize {
    judge(duel.0.map(Generator::picky_low_bits), PICKY_PAIRS)
}

/// Part 1, tuned.
#[aoc(day15, part1)]
pub fn part1(duel: &Duel) -> usize {
    fast::matches(duel.0, PAIRS)
}

/// Part 2, tuned.
#[aoc(day15, part2)]
pub fn part2(duel: &Duel) -> usize {
    fast::picky_matches(duel.0, PICKY_PAIRS)
}

day!(2017, 15, "Dueling Generators", lesson: include_str!("../README.md"));
