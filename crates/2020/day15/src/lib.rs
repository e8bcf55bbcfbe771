//! # [Rambunctious Recitation](https://adventofcode.com/2020/day/15)
//!
//! Each turn speaks how long ago the last number was spoken before, or 0 if it was new. What is
//! spoken on turn 2020, and on turn 30,000,000?
//!
//! **No way is known to skip ahead in Van Eck's sequence, so a table holds each number's last
//! turn.** Over millions of turns the time goes on waiting for that table's memory, and
//! `long_game.rs` plays so as to wait less.
//!
//! Techniques: simulation, bit sets.
//!
//! Limits: starting numbers fit 64 bits. Part 2 takes about 125 MB.

mod long_game;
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
    let mut spoken = *start.first().ok_or("there is no starting number")?;
    let mut turns = vec![NEVER; last_turn as usize];
    for turn in 1..last_turn {
        // No gap is as long as the game, so only starting numbers can lie beyond the table.
        let before = if spoken < last_turn.into() {
            replace(&mut turns[spoken as usize], turn)
        } else if turn as usize == start.len() {
            let earlier = &start[..start.len() - 1];
            earlier.iter().rposition(|&number| number == spoken).map_or(NEVER, |at| at as u32 + 1)
        } else {
            NEVER
        };
        let gap = if before == NEVER { 0 } else { turn - before };
        spoken = start.get(turn as usize).copied().unwrap_or(gap.into());
    }
    Ok(spoken)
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
#[aoc(day15, part2)]
pub fn part2(start: &[u64]) -> Result<u64> {
    long_game::spoken_on(start, LONG_GAME)
}

#[aoc(day15, part2, plain)]
fn part2_plain(start: &[u64]) -> Result<u64> {
    spoken_on(start, LONG_GAME)
}

day!(2020, 15, "Rambunctious Recitation");
