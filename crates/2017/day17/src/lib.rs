//! # [Spinlock](https://adventofcode.com/2017/day/17)
//!
//! A spinlock steps a fixed way round a ring, and inserts the next number after where it lands.
//! Find the number after 2017 once that is in, and the number after 0 once 50 million is.
//!
//! **Zero stays at the front, so part 2 needs only the insertions that land just behind it.** Those
//! can happen only when the spinlock goes past the end of the ring, and one division skips all the
//! insertions until it next does.
//!
//! Techniques: modular arithmetic, simulation.
//!
//! Limits: the stride fits 32 bits. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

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
        // The next value is also the length of the ring.
        let (mut place, mut value, mut after_zero) = (0, 1, 0);
        while value <= last {
            place = (place + self.0) % value + 1;
            if place == 1 {
                after_zero = value;
            }
            let before_the_end = (value - place).checked_div(self.0).unwrap_or(last);
            place += before_the_end * (self.0 + 1);
            value += before_the_end + 1;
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
#[aoc(day17, part2)]
pub fn part2(stride: &Stride) -> u64 {
    stride.after_zero(50_000_000)
}

day!(2017, 17, "Spinlock");
