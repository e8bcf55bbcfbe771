//! # [The Ideal Stocking Stuffer](https://adventofcode.com/2015/day/4)
//!
//! Find the lowest positive number that, written after a key, gives an MD5 digest that starts with
//! five zeros. Then find the lowest for six.
//!
//! **There is no shortcut through MD5, so the numbers are tried 96 at a time on every core.** Six
//! zeros are also five, so part 2 starts where part 1 stopped.
//!
//! Techniques: MD5, vector code, threads.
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
    fn lowest_with(&self, zeros: u32, from: u64) -> Result<u64> {
        let found = find_with_zeros(&self.key, zeros, from..LAST_NUMBER, |number, _| Some(number));
        Ok(found.ok_or(format!("no number under {LAST_NUMBER} gives {zeros} zeros"))?)
    }
}

/// Reads the key.
#[aoc_generator(day4)]
pub fn parse(input: &str) -> Result<Mine> {
    let key = parse_all(run_of("a key", |byte| byte.is_ascii_graphic()), input)?;
    Ok(Mine { key: Message::new(key), first_coin: OnceCell::new() })
}

/// The lowest number that gives five zeros.
#[aoc(day4, part1)]
pub fn part1(mine: &Mine) -> Result<u64> {
    mine.first_coin.get_or_init(|| mine.lowest_with(5, 1)).clone()
}

/// The lowest number that gives six zeros.
#[aoc(day4, part2)]
pub fn part2(mine: &Mine) -> Result<u64> {
    mine.lowest_with(6, part1(mine)?)
}

/// Part 1, a number at a time. Part 2 takes sixteen times as long.
#[aoc(day4, part1, plain)]
pub fn part1_plain(mine: &Mine) -> Result<u64> {
    let is_coin =
        |number: &u64| mine.key.then(number.to_string()).digest().leading_zeros() >= 4 * 5;
    Ok((1..LAST_NUMBER)
        .find(is_coin)
        .ok_or(format!("no number under {LAST_NUMBER} gives 5 zeros"))?)
}

day!(2015, 4, "The Ideal Stocking Stuffer");
