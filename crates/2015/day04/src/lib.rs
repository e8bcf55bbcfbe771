//! # [The Ideal Stocking Stuffer](https://adventofcode.com/2015/day/4)
//!
//! Find the lowest positive number that, written after a key, gives an MD5 digest that starts with
//! five zeros. Then find the lowest for six.
//!
//! **There is no shortcut through MD5, so try the numbers in turn.** The tuned solver tries 96 at a
//! time on every core, and starts part 2 where part 1 stopped.
//!
//! Techniques: MD5, brute force, vector code, threads.
//!
//! Limits: the key is printable ASCII without spaces. The search ends at a billion, which is 60
//! times what six zeros take on average. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_kernels::md5::{Message, find_with_zeros};
use advent_puzzle::prelude::*;

const LAST_NUMBER: u64 = 1_000_000_000;

/// The secret key.
pub struct Mine {
    key: Message,
    first_coin: OnceCell<Result<u64>>,
}

impl Mine {
    fn lowest_with(&self, zeros: u32) -> Result<u64> {
        // A hexadecimal digit is four bits.
        let is_coin =
            |number: &u64| self.key.then(number.to_string()).digest().leading_zeros() >= 4 * zeros;
        found((1..LAST_NUMBER).find(is_coin), zeros)
    }

    /// The same search from `first` on, by the shared kernel.
    fn quickly_with(&self, zeros: u32, first: u64) -> Result<u64> {
        found(
            find_with_zeros(&self.key, zeros, first..LAST_NUMBER, |number, _| Some(number)),
            zeros,
        )
    }
}

fn found(number: Option<u64>, zeros: u32) -> Result<u64> {
    Ok(number.ok_or(format!("no number under {LAST_NUMBER} gives {zeros} zeros"))?)
}

/// Reads the key.
#[aoc_generator(day4)]
pub fn parse(input: &str) -> Result<Mine> {
    let key = parse_all(run_of("a key", |byte| byte.is_ascii_graphic()), input)?;
    Ok(Mine { key: Message::new(key), first_coin: OnceCell::new() })
}

/// The lowest number that gives five zeros.
#[aoc(day4, part1, plain)]
pub fn part1_plain(mine: &Mine) -> Result<u64> {
    mine.lowest_with(5)
}

/// The lowest number that gives six zeros.
#[aoc(day4, part2, plain)]
pub fn part2_plain(mine: &Mine) -> Result<u64> {
    mine.lowest_with(6)
}

/// Part 1, tuned.
#[aoc(day4, part1)]
pub fn part1(mine: &Mine) -> Result<u64> {
    mine.first_coin.get_or_init(|| mine.quickly_with(5, 1)).clone()
}

/// Part 2, tuned. Six zeros are also five, so no lower number than part 1's can have them.
#[aoc(day4, part2)]
pub fn part2(mine: &Mine) -> Result<u64> {
    mine.quickly_with(6, part1(mine)?)
}

day!(2015, 4, "The Ideal Stocking Stuffer", lesson: include_str!("../README.md"));
