//! # [Rambunctious Recitation](https://adventofcode.com/2020/day/15)
//!
//! Each turn speaks how long ago the last number was spoken before, or 0 if it was new. What is
//! spoken on turn 2020, and on turn 30,000,000?
//!
//! **No way is known to skip ahead in Van Eck's sequence, so play every turn, with a table of each
//! number's last turn.**
//!
//! Techniques: simulation, hashing, bit sets, threads.
//!
//! Limits: starting numbers fit 64 bits. Part 2 takes about 125 MB.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::mem::replace;

use advent_puzzle::prelude::*;

const SHORT_GAME: u32 = 2020;
const LONG_GAME: u32 = 30_000_000;
/// Turns count from 1, so this one is free to mean "not yet".
const NEVER: u32 = 0;

fn spoken_on(start: &[u64], last_turn: u32) -> Result<u64> {
    if let Some(&given) = start.get(last_turn as usize - 1) {
        return Ok(given);
    }
    let (latest, earlier) = start.split_last().ok_or("there is no starting number")?;
    // No gap is as long as the game, so a larger starting number never comes up again.
    let mut last_spoken = vec![NEVER; last_turn as usize];
    for (turn, &number) in (1..).zip(start).filter(|&(_, &number)| number < last_turn.into()) {
        last_spoken[number as usize] = turn;
    }
    let first_gap = earlier.iter().rev().position(|number| number == latest);
    let mut number = first_gap.map_or(0, |between| between as u32 + 1);
    for turn in start.len() as u32 + 1..last_turn {
        let before = replace(&mut last_spoken[number as usize], turn);
        number = if before == NEVER { 0 } else { turn - before };
    }
    Ok(number.into())
}

/// Reads the starting numbers.
#[aoc_generator(day15)]
pub fn parse(input: &str) -> Result<Vec<u64>> {
    parse_all(separated(",", number), input)
}

/// The 2020th number.
#[aoc(day15, part1)]
pub fn part1(start: &[u64]) -> Result<u64> {
    spoken_on(start, SHORT_GAME)
}

/// The 30,000,000th number.
#[aoc(day15, part2, plain)]
pub fn part2_plain(start: &[u64]) -> Result<u64> {
    spoken_on(start, LONG_GAME)
}

/// Part 2, tuned.
#[aoc(day15, part2)]
pub fn part2(start: &[u64]) -> Result<u64> {
    fast::spoken_on(start, LONG_GAME)
}

day!(2020, 15, "Rambunctious Recitation", lesson: include_str!("../README.md"));
