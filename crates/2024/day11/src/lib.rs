//! # [Plutonian Pebbles](https://adventofcode.com/2024/day/11)
//!
//! At each blink every stone changes its number or splits in two. Count the stones after 25 blinks,
//! and after 75.
//!
//! **Stones with the same number behave alike, so keep a count for each number in place of the
//! row.**
//!
//! Techniques: counting by kind, dynamic programming, simulation.
//!
//! Limits: up to 10,000 stones. Their numbers must stay within 64 bits, as those of up to 12 digits
//! do, and so must their count. `steps` sets the number of blinks.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::iter::once;

use advent_algo::Tally;
use advent_puzzle::prelude::*;

const BLINKS: Param<u64> = Param::per_part("steps", [25, 75], 0..=100);
const MOST_STONES: usize = 10_000;

/// The numbers on the stones.
pub struct Stones(Vec<u64>);

/// What one stone becomes: one stone, or two.
fn blink(stone: u64) -> Result<(u64, Option<u64>)> {
    Ok(match stone.checked_ilog10().map(|log| log + 1) {
        None => (1, None),
        Some(digits) if digits % 2 == 0 => {
            let half = 10_u64.pow(digits / 2);
            (stone / half, Some(stone % half))
        }
        _ => (stone.checked_mul(2024).ok_or("a stone's number outgrows 64 bits")?, None),
    })
}

impl Stones {
    fn count_after(&self, blinks: u64) -> Result<u64> {
        let stones: Tally<u64> = self.0.iter().copied().collect();
        let becomes = |&stone: &u64| blink(stone).map(|(left, right)| once(left).chain(right));
        Ok(stones.try_after(blinks, becomes)?.total()?)
    }
}

/// Reads numbers with spaces between them.
#[aoc_generator(day11)]
pub fn parse(input: &str) -> Result<Stones> {
    let stones = parse_all(separated(" ", number), input)?;
    ensure!(stones.len() <= MOST_STONES, "there may be at most {MOST_STONES} stones");
    Ok(Stones(stones))
}

/// The number of stones after 25 blinks.
#[aoc(day11, part1, plain)]
pub fn part1_plain(stones: &Stones) -> Result<u64> {
    stones.count_after(BLINKS.part1())
}

/// The number of stones after 75 blinks.
#[aoc(day11, part2, plain)]
pub fn part2_plain(stones: &Stones) -> Result<u64> {
    stones.count_after(BLINKS.part2())
}

/// Part 1, tuned.
#[aoc(day11, part1)]
pub fn part1(stones: &Stones) -> Result<u64> {
    fast::count_after(stones, BLINKS.part1())
}

/// Part 2, tuned.
#[aoc(day11, part2)]
pub fn part2(stones: &Stones) -> Result<u64> {
    fast::count_after(stones, BLINKS.part2())
}

day!(
    2024, 11, "Plutonian Pebbles",
    lesson: include_str!("../README.md"),
    small: sample::small,
    params: &[&BLINKS],
);
