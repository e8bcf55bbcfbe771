//! # [Memory Reallocation](https://adventofcode.com/2017/day/6)
//!
//! Again and again, the fullest of a ring of memory banks is emptied and its blocks are dealt out
//! to the banks after it. Find when an arrangement first comes back, and how long the loop is.
//!
//! **Remember when each arrangement was seen, and the first repeat answers both parts.** A deal is
//! a division: every bank gets the quotient, and the next few share the remainder.
//!
//! Techniques: cycle detection, simulation, hashing.
//!
//! Limits: at most 64 banks of up to 10 million blocks, and 500,000 deals. Samples do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::cmp::Reverse;

use advent_algo::cycle;
use advent_puzzle::prelude::*;
use nom::combinator::cut;
use nom::multi::separated_list1;

const MOST_BANKS: usize = 64;
const MOST_BLOCKS: u32 = 10_000_000;
const MOST_DEALS: usize = 500_000;

/// The blocks in each bank.
pub struct Memory {
    banks: Vec<u32>,
    /// What the tuned parts share.
    repeat: OnceCell<Result<Repeat>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Repeat {
    deals: usize,
    period: usize,
}

fn deal(banks: &[u32]) -> Vec<u32> {
    let count = banks.len();
    let fullest = (0..count).min_by_key(|&bank| Reverse(banks[bank])).unwrap_or(0);
    let (each, spare) = (banks[fullest] / count as u32, banks[fullest] as usize % count);
    let mut dealt: Vec<_> = banks.iter().map(|blocks| blocks + each).collect();
    dealt[fullest] = each;
    for ahead in 1..=spare {
        dealt[(fullest + ahead) % count] += 1;
    }
    dealt
}

fn first_repeat(banks: &[u32]) -> Result<Repeat> {
    let orbit = cycle::orbit(banks.to_vec(), MOST_DEALS as u64, |banks| deal(banks))?;
    Ok(Repeat { deals: orbit.lead_in() + orbit.period(), period: orbit.period() })
}

impl Memory {
    fn repeat(&self) -> Result<Repeat> {
        let find = || fast::first_repeat(&self.banks).map_or_else(|| first_repeat(&self.banks), Ok);
        self.repeat.get_or_init(find).clone()
    }
}

/// Reads the banks, with tabs or spaces between them.
#[aoc_generator(day6)]
pub fn parse(input: &str) -> Result<Memory> {
    let gap = run_of("a tab or a space", |byte| matches!(byte, b'\t' | b' '));
    let banks = parse_all(separated_list1(gap, cut(number_in(0..=MOST_BLOCKS))), input)?;
    ensure!(banks.len() <= MOST_BANKS, "there are over {MOST_BANKS} banks");
    Ok(Memory { banks, repeat: OnceCell::new() })
}

/// The deals until an arrangement comes back.
#[aoc(day6, part1, plain)]
pub fn part1_plain(memory: &Memory) -> Result<usize> {
    Ok(first_repeat(&memory.banks)?.deals)
}

/// The deals in the loop.
#[aoc(day6, part2, plain)]
pub fn part2_plain(memory: &Memory) -> Result<usize> {
    Ok(first_repeat(&memory.banks)?.period)
}

/// Part 1, tuned.
#[aoc(day6, part1)]
pub fn part1(memory: &Memory) -> Result<usize> {
    Ok(memory.repeat()?.deals)
}

/// Part 2, tuned.
#[aoc(day6, part2)]
pub fn part2(memory: &Memory) -> Result<usize> {
    Ok(memory.repeat()?.period)
}

day!(
    2017, 6, "Memory Reallocation",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
