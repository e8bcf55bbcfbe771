//! # [Linen Layout](https://adventofcode.com/2024/day/19)
//!
//! Lay striped towels end to end to make each design. Count the designs that can be made, and then
//! all the ways of making them.
//!
//! **The ways to make the first so many stripes are the sum, over the towels that end there, of the
//! ways to make what comes before that towel.**
//!
//! Techniques: dynamic programming, tries.
//!
//! Limits: a towel has up to 100 stripes, and part 2's total must fit 64 bits. A towel that is
//! listed twice is one towel. The plain solver looks for a towel at most 200,000,000 times.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_algo::Budget;
use advent_puzzle::prelude::*;
use rustc_hash::FxHashSet;

const COLOURS: [u8; 5] = *b"wubrg";
const LONGEST_TOWEL: usize = 100;
const MOST_LOOKS: u64 = 200_000_000;

/// The towels and the designs.
pub struct Onsen<'a> {
    towels: Vec<&'a str>,
    designs: Vec<&'a str>,
    /// The tuned solver's counts, which both parts need.
    ways: OnceCell<Vec<u64>>,
}

impl Onsen<'_> {
    /// The ways to make each design. A count sticks at `u64::MAX`, so that part 1 has no limit.
    fn count_ways(&self) -> Result<Vec<u64>> {
        let towels: FxHashSet<&str> = self.towels.iter().copied().collect();
        let longest = towels.iter().map(|towel| towel.len()).max().unwrap_or(0);
        let mut budget = Budget::new(MOST_LOOKS).counting("looks for a towel");
        let ways_to_make = |design: &&str| {
            budget.spend(design.len() as u64 * longest as u64)?;
            // `ways[n]` is for the first `n` stripes. No stripes are made in one way, with no towel.
            let mut ways = vec![1_u64];
            for end in 1..=design.len() {
                let starts = end.saturating_sub(longest)..end;
                let fitting = starts.filter(|&start| towels.contains(&design[start..end]));
                let count = fitting.map(|start| ways[start]).fold(0, u64::saturating_add);
                ways.push(count);
            }
            Ok(ways[design.len()])
        };
        self.designs.iter().map(ways_to_make).collect()
    }
}

fn possible(ways: &[u64]) -> usize {
    ways.iter().filter(|&&ways| ways > 0).count()
}

fn total(ways: &[u64]) -> Result<u64> {
    let total = ways.iter().copied().fold(0, u64::saturating_add);
    ensure!(total < u64::MAX, "the number of ways outgrows 64 bits");
    Ok(total)
}

fn stripes(input: &str) -> Parsed<'_, &str> {
    let is_colour = |byte| matches!(byte, b'w' | b'u' | b'b' | b'r' | b'g');
    run_of("`w`, `u`, `b`, `r` or `g`", is_colour).parse(input)
}

/// Reads a line of towels, a blank line, and one design a line.
#[aoc_generator(day19)]
pub fn parse(input: &str) -> Result<Onsen<'_>> {
    let (towels, (), designs) =
        parse_all((separated(", ", stripes), blank_line, lines(stripes)), input)?;
    if let Some(long) = towels.iter().find(|towel| towel.len() > LONGEST_TOWEL) {
        let cause = format!("a towel may have at most {LONGEST_TOWEL} stripes");
        return Err(Error::new(cause).at_fragment(input, long));
    }
    Ok(Onsen { towels, designs, ways: OnceCell::new() })
}

/// How many designs can be made.
#[aoc(day19, part1, plain)]
pub fn part1_plain(onsen: &Onsen<'_>) -> Result<usize> {
    Ok(possible(&onsen.count_ways()?))
}

/// How many ways there are to make them.
#[aoc(day19, part2, plain)]
pub fn part2_plain(onsen: &Onsen<'_>) -> Result<u64> {
    total(&onsen.count_ways()?)
}

/// Part 1, tuned.
#[aoc(day19, part1)]
pub fn part1(onsen: &Onsen<'_>) -> usize {
    possible(fast::ways(onsen))
}

/// Part 2, tuned.
#[aoc(day19, part2)]
pub fn part2(onsen: &Onsen<'_>) -> Result<u64> {
    total(fast::ways(onsen))
}

day!(
    2024, 19, "Linen Layout",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
