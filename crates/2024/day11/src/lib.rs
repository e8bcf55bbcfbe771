//! # [Plutonian Pebbles](https://adventofcode.com/2024/day/11)
//!
//! At each blink every stone changes its number or splits in two. Count the stones after 25 blinks,
//! and after 75.
//!
//! **Stones with the same number behave alike, and only a few thousand numbers ever appear.** Each
//! is given an index when it is first seen, and what it becomes is worked out once. A blink is then
//! a pass over an array of counts.
//!
//! Techniques: counting by kind.
//!
//! Limits: up to 10,000 stones. Their numbers must stay within 64 bits, as those of up to 12 digits
//! do.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Names;
use advent_puzzle::prelude::*;

/// With no more than this, the count fits 64 bits.
const MOST_STONES: usize = 10_000;

/// Room for the numbers that keep coming back, and for most others.
const USUAL_KINDS: usize = 5000;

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
        let mut kinds = Names::<u64>::with_capacity(USUAL_KINDS);
        let mut counts = vec![0_u64; self.0.len()];
        for &stone in &self.0 {
            counts[kinds.intern(stone)] += 1;
        }
        // Each pair is a kind, and a kind that it yields.
        let mut yields = Vec::<(u32, u32)>::with_capacity(2 * USUAL_KINDS);
        let (mut known, mut next) = (0, Vec::new());
        for _ in 0..blinks {
            for kind in std::mem::replace(&mut known, kinds.len())..known {
                let (first, second) = blink(*kinds.name(kind))?;
                yields.push((kind as u32, kinds.intern(first) as u32));
                yields.extend(second.map(|second| (kind as u32, kinds.intern(second) as u32)));
            }
            next.clear();
            next.resize(kinds.len(), 0);
            for &(from, to) in &yields {
                next[to as usize] += counts[from as usize];
            }
            std::mem::swap(&mut counts, &mut next);
        }
        Ok(counts.iter().sum())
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
