//! # [Timing is Everything](https://adventofcode.com/2016/day/15)
//!
//! A capsule falls past one turning disc a second, and gets through each only at position 0. When
//! should it first be dropped? And when, with one more disc at the bottom?
//!
//! **Each disc fixes the time's remainder by its size, and the Chinese remainder theorem joins
//! those.** Sizes may share factors.
//!
//! Techniques: Chinese remainder theorem, modular arithmetic.
//!
//! Limits: a size fits 32 bits, and the discs' common period fits 128. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::number::{NoRemainder, chinese_remainder};
use advent_puzzle::prelude::*;

const EXTRA_DISC: Disc = Disc { positions: 11, start: 0 };

/// A disc's size, and where it is at time 0.
pub struct Disc {
    positions: u32,
    start: u32,
}

fn first_drop<'a>(discs: impl Iterator<Item = &'a Disc>) -> Result<u128> {
    let remainder = |(depth, disc): (u64, &Disc)| {
        let positions = u64::from(disc.positions);
        ((positions - (u64::from(disc.start) + depth) % positions) % positions, positions)
    };
    match chinese_remainder((1..).zip(discs).map(remainder)) {
        Err(NoRemainder::Contradiction) => bail!("the discs never line up"),
        solved => Ok(solved?.0),
    }
}

fn disc(input: &str, depth: usize) -> Parsed<'_, Disc> {
    let name = (literal("Disc #"), number_in(depth..=depth), literal(" has "));
    let words = literal(" positions; at time=0, it is at position ");
    let (rest, (_, positions, _)) = (name, number_in(1..=u32::MAX), words).parse(input)?;
    let (rest, (start, _)) = (number_in(0..=positions - 1), literal(".")).parse(rest)?;
    Ok((rest, Disc { positions, start }))
}

/// Reads one disc a line, from the top.
#[aoc_generator(day15)]
pub fn parse(input: &str) -> Result<Vec<Disc>> {
    let mut depth = 0;
    let next_disc = |input| {
        depth += 1;
        disc(input, depth)
    };
    parse_all(lines(next_disc), input)
}

/// The first time that gets a capsule through.
#[aoc(day15, part1)]
pub fn part1(discs: &[Disc]) -> Result<u128> {
    first_drop(discs.iter())
}

/// The same with the extra disc.
#[aoc(day15, part2)]
pub fn part2(discs: &[Disc]) -> Result<u128> {
    first_drop(discs.iter().chain([&EXTRA_DISC]))
}

day!(
    2016, 15, "Timing is Everything",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
