//! # [Binary Diagnostic](https://adventofcode.com/2021/day/3)
//!
//! A report is a list of equally long binary numbers. Part 1 takes the commoner bit of each column.
//! Part 2 keeps the numbers with the commoner bit, or the rarer, column by column until one is left.
//!
//! **Each row is an integer, and about half of the rows go at each column, so a rating costs two
//! passes or so.**
//!
//! Techniques: bit sets.
//!
//! Limits: numbers have up to 64 bits. A tied column is an error for part 1.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const MOST_BITS: usize = 64;

/// Rows of `width` bits, with the first column in the lowest bit.
pub struct Report {
    width: usize,
    numbers: Vec<u64>,
}

impl Report {
    /// The number that a row's text shows.
    fn value(&self, row: u64) -> u128 {
        (row.reverse_bits() >> (64 - self.width)).into()
    }
}

/// Reads one binary number a line.
#[aoc_generator(day3)]
pub fn parse(input: &str) -> Result<Report> {
    let width = input.bytes().take_while(|byte| b"01".contains(byte)).count().max(1);
    if width > MOST_BITS {
        return Err(Error::new(format!("a number may have at most {MOST_BITS} bits")).at(1, 1));
    }
    Ok(Report { width, numbers: parse_all(lines(bit_row("`0` or `1`", width, *b"01")), input)? })
}

fn ones(numbers: &[u64], bit: usize) -> usize {
    numbers.iter().filter(|&number| number >> bit & 1 == 1).count()
}

/// The number made of each column's commoner bit, times the one made of its rarer bit.
#[aoc(day3, part1)]
pub fn part1(report: &Report) -> Result<u128> {
    let mut gamma = 0;
    for bit in 0..report.width {
        let (ones, all) = (ones(&report.numbers, bit), report.numbers.len());
        ensure!(2 * ones != all, "column {} has as many ones as zeros", bit + 1);
        gamma |= u64::from(2 * ones > all) << bit;
    }
    Ok(report.value(gamma) * report.value(!gamma))
}

/// The oxygen rating times the carbon dioxide rating.
#[aoc(day3, part2)]
pub fn part2(report: &Report) -> u128 {
    rating(report, |zeros, ones| ones >= zeros) * rating(report, |zeros, ones| ones < zeros)
}

fn rating(report: &Report, keeps_ones: fn(usize, usize) -> bool) -> u128 {
    let mut numbers = report.numbers.clone();
    for bit in 0..report.width {
        let ones = ones(&numbers, bit);
        let zeros = numbers.len() - ones;
        // A column on which all agree tells none apart.
        if zeros > 0 && ones > 0 {
            let wanted = u64::from(keeps_ones(zeros, ones));
            numbers.retain(|number| number >> bit & 1 == wanted);
        }
    }
    report.value(numbers[0])
}

day!(2021, 3, "Binary Diagnostic");
