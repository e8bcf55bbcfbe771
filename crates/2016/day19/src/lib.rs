//! # [An Elephant Named Joseph](https://adventofcode.com/2016/day/19)
//!
//! Elves in a circle take turns to put out the next elf, or in part 2 the one opposite. Who is
//! left?
//!
//! **One more elf moves the winner on by a place or two, so the answer follows from the nearest
//! power of 2 or 3 below.** After the first turn the circle is the one that has an elf fewer,
//! starting further round. In part 1 that adds two places, and wraps at each power of 2. In part 2
//! it adds one, or two once the winner is past the elf opposite, and wraps after each power of 3.
//!
//! Techniques: closed form.
//!
//! Limits: the number of elves fits 64 bits.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

/// The number of elves, which is at least 1.
pub struct Circle(u64);

/// Reads the number of elves.
#[aoc_generator(day19)]
pub fn parse(input: &str) -> Result<Circle> {
    parse_all(number_in(1..=u64::MAX).map(Circle), input)
}

/// The winner when each elf puts out the next.
#[aoc(day19, part1)]
pub fn part1(&Circle(elves): &Circle) -> u64 {
    2 * (elves - 2_u64.pow(elves.ilog2())) + 1
}

/// The winner when each puts out the one opposite.
#[aoc(day19, part2)]
pub fn part2(&Circle(elves): &Circle) -> u64 {
    let power = 3_u64.pow(elves.ilog(3));
    match elves - power {
        0 => elves,
        beyond => beyond + beyond.saturating_sub(power),
    }
}

day!(2016, 19, "An Elephant Named Joseph");
