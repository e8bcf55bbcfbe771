//! # [Report Repair](https://adventofcode.com/2020/day/1)
//!
//! Find the two entries of a list that add up to 2020, then the three, and multiply them.
//!
//! **A table of how often each amount occurs finds the last entry of a sum in one look.** The
//! others are no larger than it, so they are at most 1010, and only those few are ever tried.
//!
//! Techniques: counting by kind.
//!
//! Limits: amounts are unsigned and fit a machine word. Sums that give different products are an
//! error.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use itertools::Itertools;

const TOTAL: usize = 2020;

/// The entries that could be part of a sum.
pub struct Report {
    copies: Vec<u8>,
    /// Each amount up to half the total, once, smallest first.
    small: Vec<usize>,
}

impl Report {
    /// Whether there is a separate entry for each of `amounts`.
    fn holds(&self, amounts: &[usize]) -> bool {
        let needed = |amount| amounts.iter().filter(|&&other| other == amount).count();
        amounts.iter().rev().all(|&amount| usize::from(self.copies[amount]) >= needed(amount))
    }

    /// The product of those `sums` that the report holds, if they agree.
    fn product<const N: usize>(&self, sums: impl Iterator<Item = [usize; N]>) -> Result<usize> {
        let products = sums.filter(|sum| self.holds(sum)).map(|sum| sum.iter().product());
        match products.dedup().at_most_one() {
            Ok(Some(product)) => Ok(product),
            Ok(None) => bail!("no {N} entries add up to {TOTAL}"),
            Err(_) => bail!("several sets of {N} entries add up to {TOTAL}"),
        }
    }
}

/// Reads one amount a line.
#[aoc_generator(day1)]
pub fn parse(input: &str) -> Result<Report> {
    let mut report = Report { copies: vec![0; TOTAL + 1], small: Vec::new() };
    let enter = |amount: usize| {
        if let Some(copies) = report.copies.get_mut(amount) {
            if *copies == 0 && amount <= TOTAL / 2 {
                report.small.push(amount);
            }
            *copies = copies.saturating_add(1);
        }
    };
    parse_all(for_each_line(number, enter), input)?;
    report.small.sort_unstable();
    Ok(report)
}

/// The product of the two entries that add up to 2020.
#[aoc(day1, part1)]
pub fn part1(report: &Report) -> Result<usize> {
    report.product(report.small.iter().map(|&low| [low, TOTAL - low]))
}

/// The product of the three entries that add up to 2020.
#[aoc(day1, part2)]
pub fn part2(report: &Report) -> Result<usize> {
    report.product(report.small.iter().enumerate().flat_map(|(index, &low)| {
        let middles = report.small[index..].iter().take_while(move |&mid| low + 2 * mid <= TOTAL);
        middles.map(move |&mid| [low, mid, TOTAL - low - mid])
    }))
}

day!(2020, 1, "Report Repair");
