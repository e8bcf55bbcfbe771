//! # [Adapter Array](https://adventofcode.com/2020/day/10)
//!
//! Adapters chain from an outlet of 0 jolts to a device three above the highest, each step rising
//! by one to three. The chain that uses them all is just the sorted list.
//!
//! **The ways to reach an adapter are the sum of the ways to reach the three joltages below it.**
//! So counting every chain takes one pass and three running totals.
//!
//! Techniques: dynamic programming, sorting.
//!
//! Limits: ratings fit 32 bits and all adapters chain. The number of chains fits 128 bits.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

/// The rise to each adapter from the one before, lowest first. Each is 1, 2 or 3.
pub struct Chain(Vec<u8>);

/// Reads one rating a line, and checks that all the adapters chain.
#[aoc_generator(day10)]
pub fn parse(input: &str) -> Result<Chain> {
    let mut ratings = parse_all(lines(number_in(1..=u32::MAX)), input)?;
    ratings.sort_unstable();
    let (mut rises, mut below) = (Vec::with_capacity(ratings.len()), 0);
    for rating in ratings {
        match rating - below {
            0 => bail!("two adapters are rated {rating}, so no chain uses them all"),
            rise @ 1..=3 => rises.push(rise as u8),
            _ => bail!("no adapter bridges the gap from {below} to {rating} jolts"),
        }
        below = rating;
    }
    Ok(Chain(rises))
}

/// The rises of one times the rises of three, the device's included.
#[aoc(day10, part1)]
pub fn part1(chain: &Chain) -> u64 {
    let count = |size| chain.0.iter().map(|&rise| u64::from(rise == size)).sum::<u64>();
    count(1) * (count(3) + 1)
}

/// How many different chains reach the device.
#[aoc(day10, part2)]
pub fn part2(chain: &Chain) -> Result<u128> {
    // The ways to reach the last adapter's joltage, and the two joltages below it.
    let climb = |[last, one_below, two_below]: [u128; 3], rise: &u8| {
        Some(match rise {
            1 => [last.checked_add(one_below)?.checked_add(two_below)?, last, one_below],
            2 => [last.checked_add(one_below)?, 0, last],
            _ => [last, 0, 0],
        })
    };
    match chain.0.iter().try_fold([1, 0, 0], climb) {
        Some([ways, ..]) => Ok(ways),
        None => bail!("the number of chains needs over 128 bits"),
    }
}

day!(2020, 10, "Adapter Array");
