//! # [Binary Diagnostic](https://adventofcode.com/2021/day/3)
//!
//! A report is a list of equally long binary numbers. Part 1 takes the commoner bit of each column.
//! Part 2 goes through the columns from the left, keeping only the numbers with the commoner bit,
//! or the rarer, until one is left. About half go each time, so that costs two passes or so.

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
    numbers.iter().fold(0, |ones, number| ones.wrapping_add((number >> bit & 1) as usize))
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
            // `retain` would branch on a bit that cannot be predicted.
            let mut kept = 0;
            for index in 0..numbers.len() {
                numbers[kept] = numbers[index];
                kept += usize::from(numbers[index] >> bit & 1 == wanted);
            }
            numbers.truncate(kept);
        }
    }
    report.value(numbers[0])
}

day!(2021, 3, "Binary Diagnostic");
