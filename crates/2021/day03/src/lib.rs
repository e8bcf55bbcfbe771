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

/// Numbers of `width` bits.
pub struct Report {
    width: usize,
    numbers: Vec<u64>,
}

fn binary(input: &str, width: usize) -> Parsed<'_, u64> {
    let (rest, bits) = run_of("`0` or `1`", |byte| byte | 1 == b'1').parse_complete(input)?;
    if bits.len() > MOST_BITS {
        return Err(reject(input, format!("a number may have at most {MOST_BITS} bits")));
    }
    if bits.len() != width {
        let fault = &input[bits.len().min(width)..];
        return Err(reject(fault, format!("expected {width} bits, as long as the first line")));
    }
    Ok((rest, bits.bytes().fold(0, |number, bit| number << 1 | u64::from(bit & 1))))
}

/// Reads one binary number a line.
#[aoc_generator(day3)]
pub fn parse(input: &str) -> Result<Report> {
    let width = input.chars().take_while(|&next| next != '\n').count();
    Ok(Report { width, numbers: parse_all(lines(|line| binary(line, width)), input)? })
}

fn ones(numbers: &[u64], bit: usize) -> usize {
    numbers.iter().fold(0, |ones, number| ones.wrapping_add((number >> bit & 1) as usize))
}

/// The number made of each column's commoner bit, times the one made of its rarer bit.
#[aoc(day3, part1)]
pub fn part1(Report { width, numbers }: &Report) -> Result<u128> {
    let mut gamma = 0;
    for (column, bit) in (1..).zip((0..*width).rev()) {
        let ones = ones(numbers, bit);
        ensure!(2 * ones != numbers.len(), "column {column} has as many ones as zeros");
        gamma |= u128::from(2 * ones > numbers.len()) << bit;
    }
    Ok(gamma * ((1 << width) - 1 - gamma))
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
            let kept = u64::from(keeps_ones(zeros, ones));
            numbers.retain(|number| number >> bit & 1 == kept);
        }
    }
    numbers[0].into()
}

day! {
    year: 2021,
    day: 3,
    title: "Binary Diagnostic",
    direct: parse => [part1, part2],
    solvers: [day3_part1, day3_part2],
    sample: sample::generate,
    trim_lines: true,
}
