//! # [Adapter Array](https://adventofcode.com/2020/day/10)
//!
//! Adapters chain from an outlet of 0 jolts to a device three above the highest, each step rising
//! by one to three. The chain that uses them all is just the sorted list.
//!
//! **The ways to reach an adapter are the sum of the ways to reach those within three jolts below
//! it.** So one pass in sorted order counts every chain.
//!
//! Techniques: dynamic programming, sorting.
//!
//! Limits: ratings fit 32 bits and all adapters chain. The number of chains fits 128 bits.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use itertools::Itertools;

const LARGEST_RISE: u64 = 3;

/// The joltages of the outlet, the adapters and the device, lowest first.
pub struct Chain(Vec<u64>);

impl Chain {
    fn rises(&self) -> impl Iterator<Item = u64> {
        self.0.iter().tuple_windows().map(|(below, above)| above - below)
    }
}

/// Reads one rating a line, and checks that all the adapters chain.
#[aoc_generator(day10)]
pub fn parse(input: &str) -> Result<Chain> {
    let mut jolts = parse_all(lines(number_in(1..=u32::MAX).map(u64::from)), input)?;
    jolts.push(0);
    jolts.sort_unstable();
    jolts.push(jolts[jolts.len() - 1] + LARGEST_RISE);
    for (below, above) in jolts.iter().tuple_windows() {
        ensure!(above > below, "two adapters are rated {above}, so no chain uses them all");
        let is_bridged = above - below <= LARGEST_RISE;
        ensure!(is_bridged, "no adapter bridges the gap from {below} to {above} jolts");
    }
    Ok(Chain(jolts))
}

/// The rises of one times the rises of three.
#[aoc(day10, part1)]
pub fn part1(chain: &Chain) -> u64 {
    let count = |size| chain.rises().filter(|&rise| rise == size).count() as u64;
    count(1) * count(3)
}

/// How many different chains reach the device.
#[aoc(day10, part2)]
pub fn part2(chain: &Chain) -> Result<u128> {
    let jolts = &chain.0;
    let mut ways = vec![0_u128; jolts.len()];
    ways[0] = 1;
    for to in 1..jolts.len() {
        for from in (0..to).rev().take_while(|&from| jolts[to] - jolts[from] <= LARGEST_RISE) {
            let sum = ways[to].checked_add(ways[from]);
            ways[to] = sum.ok_or("the number of chains needs over 128 bits")?;
        }
    }
    Ok(ways[jolts.len() - 1])
}

day!(
    2020, 10, "Adapter Array",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
