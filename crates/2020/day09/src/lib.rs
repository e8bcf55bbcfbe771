//! # [Encoding Error](https://adventofcode.com/2020/day/9)
//!
//! Each number should be the sum of two different ones among the 25 before it. Part 1 finds the
//! first that is not, and part 2 a run of neighbours that adds up to it.
//!
//! The search for a pair takes each number in turn and compares what is missing with all 25 at once.
//! No number is negative, so the run is found by a window that grows at the front and shrinks at the
//! back whenever its sum is too large.

mod sample;
#[cfg(test)]
mod tests;

use advent_grid::simd::{self, dispatch};
use advent_puzzle::prelude::*;

const PREAMBLE: usize = 25;

/// The numbers, and the first of them that breaks the rule.
pub struct Stream {
    numbers: Vec<u64>,
    invalid: u64,
}

#[inline(always)]
fn is_sum_of_two(total: u64, earlier: &[u64]) -> bool {
    for &first in earlier {
        let second = total.wrapping_sub(first);
        let is_there = earlier.iter().fold(false, |found, &number| found | (number == second));
        if is_there & (first <= total) & (first != second) {
            return true;
        }
    }
    false
}

#[inline(always)]
fn first_invalid(numbers: &[u64]) -> Option<u64> {
    for [earlier @ .., number] in numbers.array_windows::<{ PREAMBLE + 1 }>() {
        if !is_sum_of_two(*number, earlier) {
            return Some(*number);
        }
    }
    None
}

/// The only run of two or more numbers that adds up to `total`.
fn run_adding_up_to(total: u64, numbers: &[u64]) -> Result<&[u64]> {
    let (mut start, mut sum, mut found) = (0, 0, None);
    for (end, &number) in numbers.iter().enumerate() {
        sum += u128::from(number);
        while sum > total.into() {
            sum -= u128::from(numbers[start]);
            start += 1;
        }
        if sum == total.into() && start < end {
            let has_spare_zero = numbers[start] == 0 && start + 1 < end;
            ensure!(
                found.is_none() && !has_spare_zero,
                "several runs of numbers add up to {total}"
            );
            found = Some(&numbers[start..=end]);
        }
    }
    found.ok_or_else(|| Error::new(format!("no run of two or more numbers adds up to {total}")))
}

/// Reads one number a line, and finds the invalid one that both parts need.
#[aoc_generator(day9)]
pub fn parse(input: &str) -> Result<Stream> {
    let numbers = parse_all(lines(number), input)?;
    ensure!(numbers.len() > PREAMBLE, "no number follows the preamble of {PREAMBLE}");
    let Some(invalid) = dispatch!(simd::level(), _simd => first_invalid(&numbers)) else {
        bail!("every number is the sum of two of the {PREAMBLE} before it");
    };
    Ok(Stream { numbers, invalid })
}

/// The first number that is not the sum of two of the 25 before it.
#[aoc(day9, part1)]
pub fn part1(stream: &Stream) -> u64 {
    stream.invalid
}

/// The smallest plus the largest number in the run that adds up to the invalid one.
#[aoc(day9, part2)]
pub fn part2(stream: &Stream) -> Result<u64> {
    let run = run_adding_up_to(stream.invalid, &stream.numbers)?;
    Ok(run.iter().min().into_iter().chain(run.iter().max()).sum())
}

day! {
    year: 2020,
    day: 9,
    title: "Encoding Error",
    direct: parse => [part1, part2],
    solvers: [day9_part1, day9_part2],
    sample: sample::generate,
    trim_lines: true,
}
