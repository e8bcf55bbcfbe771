//! # [Binary Diagnostic](https://adventofcode.com/2021/day/3)
//!
//! A report is a list of equally long binary numbers. Part 1 takes the commoner bit of each column.
//! Part 2 keeps the numbers with the commoner bit, or the rarer, column by column until one is left.
//!
//! **Count the ones in a column, and in part 2 count again among the numbers that are left.**
//!
//! Techniques: bit sets, simulation.
//!
//! Limits: numbers have up to 64 bits. A tied column is an error for part 1. In part 2, a column
//! on which all the numbers that are left agree drops none.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const MOST_BITS: usize = 64;

/// Numbers of `width` bits. The first column is the highest bit.
pub struct Report {
    width: usize,
    numbers: Vec<u64>,
}

/// Reads one binary number a line.
#[aoc_generator(day3)]
pub fn parse(input: &str) -> Result<Report> {
    let width = input.bytes().take_while(|byte| b"01".contains(byte)).count().max(1);
    if width > MOST_BITS {
        return Err(Error::new(format!("a number may have at most {MOST_BITS} bits")).at(1, 1));
    }
    let rows = parse_all(lines(bit_row("`0` or `1`", width, *b"01")), input)?;
    // A row has its first column in the lowest bit, and a binary number in the highest.
    let numbers = rows.iter().map(|row| row.reverse_bits() >> (MOST_BITS - width)).collect();
    Ok(Report { width, numbers })
}

/// How many of the numbers have a 1 at this bit.
fn ones(numbers: &[u64], bit: usize) -> usize {
    numbers.iter().filter(|&number| number >> bit & 1 == 1).count()
}

/// The number made of each column's commoner bit, times the one made of its rarer bit.
#[aoc(day3, part1)]
pub fn part1(report: &Report) -> Result<u128> {
    let (mut gamma, mut epsilon) = (0, 0);
    for bit in (0..report.width).rev() {
        let ones = ones(&report.numbers, bit);
        let zeros = report.numbers.len() - ones;
        ensure!(ones != zeros, "column {} has as many ones as zeros", report.width - bit);
        gamma = 2 * gamma + u128::from(ones > zeros);
        epsilon = 2 * epsilon + u128::from(ones < zeros);
    }
    Ok(gamma * epsilon)
}

/// The oxygen rating times the carbon dioxide rating.
#[aoc(day3, part2)]
pub fn part2(report: &Report) -> u128 {
    rating(report, |zeros, ones| ones >= zeros) * rating(report, |zeros, ones| ones < zeros)
}

fn rating(report: &Report, keeps_ones: fn(usize, usize) -> bool) -> u128 {
    let mut numbers = report.numbers.clone();
    for bit in (0..report.width).rev() {
        let ones = ones(&numbers, bit);
        let zeros = numbers.len() - ones;
        // A column on which all agree tells none apart.
        if zeros > 0 && ones > 0 {
            let wanted = u64::from(keeps_ones(zeros, ones));
            numbers.retain(|number| number >> bit & 1 == wanted);
        }
    }
    numbers[0].into()
}

day!(
    2021, 3, "Binary Diagnostic",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
