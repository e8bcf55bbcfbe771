//! # [Encoding Error](https://adventofcode.com/2020/day/9)
//!
//! Each number should be the sum of two different ones among the 25 before it. Part 1 finds the
//! first that is not, and part 2 a run of neighbours that adds up to it.
//!
//! **No number is negative, so a window that grows at the front and shrinks at the back finds the
//! run.** It shrinks whenever its sum is too large, since no longer run from there could do better.
//!
//! Techniques: sliding window, brute force.
//!
//! Limits: numbers fit 64 bits, and part 2 needs exactly one run. The parameter `preamble` replaces
//! the 25. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const PREAMBLE: Param<usize> = Param::new("preamble", 25, 2..=1000);

/// The numbers, in the order in which they are sent.
pub struct Stream(Vec<u64>);

fn is_sum_of_two(total: u64, earlier: &[u64]) -> bool {
    let has_partner = |&first: &u64| {
        total.checked_sub(first).is_some_and(|second| second != first && earlier.contains(&second))
    };
    earlier.iter().any(has_partner)
}

fn first_invalid(numbers: &[u64], preamble: usize) -> Option<u64> {
    let mut checks = numbers[preamble..].iter().zip(numbers.windows(preamble));
    checks.find(|&(&number, earlier)| !is_sum_of_two(number, earlier)).map(|(&number, _)| number)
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

/// Reads one number a line.
#[aoc_generator(day9)]
pub fn parse(input: &str) -> Result<Stream> {
    parse_all(lines(number), input).map(Stream)
}

/// The first number that is not the sum of two of the 25 before it.
#[aoc(day9, part1)]
pub fn part1(stream: &Stream) -> Result<u64> {
    let preamble = PREAMBLE.get();
    ensure!(stream.0.len() > preamble, "no number follows the preamble of {preamble}");
    let Some(invalid) = first_invalid(&stream.0, preamble) else {
        bail!("every number is the sum of two of the {preamble} before it");
    };
    Ok(invalid)
}

/// The smallest plus the largest number in the run that adds up to the invalid one.
#[aoc(day9, part2)]
pub fn part2(stream: &Stream) -> Result<u64> {
    let run = run_adding_up_to(part1(stream)?, &stream.0)?;
    Ok(run.iter().min().into_iter().chain(run.iter().max()).sum())
}

day!(
    2020, 9, "Encoding Error",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    params: &[&PREAMBLE],
);
