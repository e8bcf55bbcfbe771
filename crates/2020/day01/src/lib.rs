//! # [Report Repair](https://adventofcode.com/2020/day/1)
//!
//! Find the two entries of a list that add up to 2020, then the three, and multiply them.
//!
//! **An entry fixes what its partner must be, so look that up among the entries seen so far.**
//! Three entries are one entry and a pair.
//!
//! Techniques: hashing, brute force.
//!
//! Limits: amounts are unsigned and fit 64 bits. Sums that give different products are an error.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashSet;

const TOTAL: u64 = 2020;

/// The entries that could be part of a sum.
pub struct Report(Vec<u64>);

/// The product of each two entries that add up to `total`.
fn pair_products(entries: &[u64], total: u64) -> impl Iterator<Item = u64> {
    let mut seen = FxHashSet::default();
    entries.iter().filter_map(move |&entry| {
        let partner = total.checked_sub(entry)?;
        // Looking before adding keeps an entry from being its own partner.
        let is_found = seen.contains(&partner);
        seen.insert(entry);
        is_found.then_some(entry * partner)
    })
}

/// The one product on which all the sums of `size` entries agree.
fn only(products: impl Iterator<Item = u64>, size: usize) -> Result<u64> {
    match products.dedup().at_most_one() {
        Ok(Some(product)) => Ok(product),
        Ok(None) => bail!("no {size} entries add up to {TOTAL}"),
        Err(_) => bail!("several sets of {size} entries add up to {TOTAL}"),
    }
}

/// Reads one amount a line.
#[aoc_generator(day1)]
pub fn parse(input: &str) -> Result<Report> {
    let mut entries: Vec<u64> = parse_all(lines(number), input)?;
    // No sum can use a fourth copy, so a list of any length comes down to a few thousand.
    let mut copies = [0_u32; TOTAL as usize + 1];
    entries.retain(|&entry| {
        entry <= TOTAL && {
            copies[entry as usize] += 1;
            copies[entry as usize] <= 3
        }
    });
    Ok(Report(entries))
}

/// The product of the two entries that add up to 2020.
#[aoc(day1, part1)]
pub fn part1(report: &Report) -> Result<u64> {
    only(pair_products(&report.0, TOTAL), 2)
}

/// The product of the three entries that add up to 2020.
#[aoc(day1, part2)]
pub fn part2(report: &Report) -> Result<u64> {
    let products = report.0.iter().enumerate().flat_map(|(index, &first)| {
        pair_products(&report.0[index + 1..], TOTAL - first).map(move |pair| first * pair)
    });
    only(products, 3)
}

day!(
    2020, 1, "Report Repair",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
