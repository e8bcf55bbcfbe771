//! # [Plutonian Pebbles](https://adventofcode.com/2024/day/11)
//!
//! At each blink every stone changes its number or splits in two. Count the stones after 25 blinks,
//! and after 75.
//!
//! **Stones with the same number behave alike, and only a few thousand numbers ever appear.** Each
//! is given an index when it is first seen, and what it becomes is worked out once. A blink is then
//! a pass over an array of counts.
//!
//! Techniques: counting by kind, dynamic programming.
//!
//! Limits: up to 10,000 stones. Their numbers must stay within 64 bits, as those of up to 12 digits
//! do.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use rustc_hash::FxHashMap;

/// With no more than this, the count fits 64 bits.
const MOST_STONES: usize = 10_000;

/// Room for the numbers that keep coming back, and for most others.
const USUAL_KINDS: usize = 5000;
const NO_STONE: u32 = 0;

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
    fn count_after(&self, blinks: usize) -> Result<u64> {
        // Kinds are numbered in order of first sight, after one that stands for no stone.
        let (mut kinds, mut numbers) = (FxHashMap::default(), vec![0]);
        kinds.reserve(USUAL_KINDS);
        let mut kind_of = |number: u64, numbers: &mut Vec<u64>| {
            *kinds.entry(number).or_insert_with(|| {
                numbers.push(number);
                numbers.len() as u32 - 1
            })
        };
        let first: Vec<_> = self.0.iter().map(|&stone| kind_of(stone, &mut numbers)).collect();
        let (mut yields, mut known_by_blink) = (vec![[NO_STONE; 2]], Vec::new());
        for _ in 0..blinks {
            for kind in yields.len()..numbers.len() {
                let (left, right) = blink(numbers[kind])?;
                let right = right.map_or(NO_STONE, |right| kind_of(right, &mut numbers));
                yields.push([kind_of(left, &mut numbers), right]);
            }
            known_by_blink.push(yields.len());
        }

        // How many stones one of each kind will end as, from the last blink back to the first.
        let (mut later, mut now) = (vec![1_u64; numbers.len()], vec![0; numbers.len()]);
        later[NO_STONE as usize] = 0;
        for &known in known_by_blink.iter().rev() {
            for (count, &[left, right]) in now.iter_mut().zip(&yields[..known]) {
                *count = later[left as usize] + later[right as usize];
            }
            std::mem::swap(&mut later, &mut now);
        }
        Ok(first.iter().map(|&kind| later[kind as usize]).sum())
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
#[aoc(day11, part1)]
pub fn part1(stones: &Stones) -> Result<u64> {
    stones.count_after(25)
}

/// The number of stones after 75 blinks.
#[aoc(day11, part2)]
pub fn part2(stones: &Stones) -> Result<u64> {
    stones.count_after(75)
}

day!(2024, 11, "Plutonian Pebbles");
