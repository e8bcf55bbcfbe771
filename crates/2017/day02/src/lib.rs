//! # [Corruption Checksum](https://adventofcode.com/2017/day/2)
//!
//! Add up a figure from each row of a spreadsheet: first the spread of its numbers, then the
//! quotient of the only two of which one divides the other.
//!
//! **In a sorted row the extremes are at the ends, and a divisor comes before its multiple.** So
//! each pair needs trying only one way round. Zero is the exception, as a multiple of everything.
//!
//! Techniques: sorting, brute force, parsing.
//!
//! Limits: a row has at most 1,000 numbers, which fit 32 bits. Part 2 needs exactly one dividing
//! pair in each row.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use itertools::Itertools;

const LONGEST_ROW: usize = 1000;

/// The numbers of one row, from the smallest up. There is at least one.
pub struct Row(Vec<u32>);

impl Row {
    fn spread(&self) -> u32 {
        self.0[self.0.len() - 1] - self.0[0]
    }

    fn quotients(&self) -> impl Iterator<Item = u32> {
        let quotient = |[small, large]: [u32; 2]| match (small, large) {
            (0, 0) => None,
            (0, _) => Some(0),
            _ => large.is_multiple_of(small).then(|| large / small),
        };
        self.0.iter().copied().array_combinations().filter_map(quotient)
    }
}

fn row(input: &str) -> Parsed<'_, Row> {
    let gap = run_of("a tab or a space", |byte| matches!(byte, b'\t' | b' '));
    let (rest, mut numbers) =
        nom::multi::separated_list1(gap, nom::combinator::cut(number)).parse(input)?;
    if numbers.len() > LONGEST_ROW {
        return Err(reject(input, format!("the row has over {LONGEST_ROW} numbers")));
    }
    numbers.sort_unstable();
    Ok((rest, Row(numbers)))
}

/// Reads a row a line, with tabs or spaces between its numbers.
#[aoc_generator(day2)]
pub fn parse(input: &str) -> Result<Vec<Row>> {
    parse_all(lines(row), input)
}

/// The sum of each row's largest number less its smallest.
#[aoc(day2, part1)]
pub fn part1(rows: &[Row]) -> u64 {
    rows.iter().map(|row| u64::from(row.spread())).sum()
}

/// The sum of each row's one whole quotient.
#[aoc(day2, part2)]
pub fn part2(rows: &[Row]) -> Result<u64> {
    let only_quotient = |(line, row): (usize, &Row)| match row.quotients().at_most_one() {
        Ok(Some(quotient)) => Ok(u64::from(quotient)),
        Ok(None) => Err(Error::new("no number in the row divides another").at(line, 1)),
        Err(_) => Err(Error::new("several pairs in the row divide evenly").at(line, 1)),
    };
    (1..).zip(rows).map(only_quotient).sum()
}

day!(
    2017, 2, "Corruption Checksum",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
