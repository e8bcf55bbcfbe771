//! # [Spinlock](https://adventofcode.com/2017/day/17)
//!
//! A spinlock steps a fixed way round a ring, and inserts the next number after where it lands.
//! Find the number after 2017 once that is in, and the number after 0 once 50 million is.
//!
//! **Zero stays at the front, so part 2 needs no ring: only the last insertion that lands just
//! behind it.**
//!
//! Techniques: modular arithmetic, simulation.
//!
//! Limits: the stride fits 32 bits. Samples do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const INSERTIONS: u64 = 50_000_000;

/// How far the spinlock steps before each insertion.
pub struct Stride(u64);

impl Stride {
    fn ring(&self, last: u16) -> (Vec<u16>, usize) {
        let (mut ring, mut place) = (vec![0], 0);
        for value in 1..=last {
            place = ((place as u64 + self.0) % u64::from(value)) as usize + 1;
            ring.insert(place, value);
        }
        (ring, place)
    }

    fn after_zero(&self, last: u64) -> u64 {
        let (mut place, mut after_zero) = (0, 0);
        // Each value is also the length of the ring that it goes into.
        for value in 1..=last {
            place = (place + self.0) % value + 1;
            if place == 1 {
                after_zero = value;
            }
        }
        after_zero
    }
}

/// Reads the stride.
#[aoc_generator(day17)]
pub fn parse(input: &str) -> Result<Stride> {
    parse_all(number::<u32>.map(|stride| Stride(stride.into())), input)
}

/// The value after 2017.
#[aoc(day17, part1)]
pub fn part1(stride: &Stride) -> u16 {
    let (ring, place) = stride.ring(2017);
    ring[(place + 1) % ring.len()]
}

/// The value after 0, once 50 million has been inserted.
#[aoc(day17, part2, plain)]
pub fn part2_plain(stride: &Stride) -> u64 {
    stride.after_zero(INSERTIONS)
}

/// Part 2, tuned.
#[aoc(day17, part2)]
pub fn part2(stride: &Stride) -> u64 {
    fast::after_zero(stride, INSERTIONS)
}

day!(2017, 17, "Spinlock", lesson: include_str!("../README.md"));
