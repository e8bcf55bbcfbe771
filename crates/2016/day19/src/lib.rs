//! # [An Elephant Named Joseph](https://adventofcode.com/2016/day/19)
//!
//! Elves in a circle take turns to put out the next elf, or in part 2 the one opposite. Who is
//! left?
//!
//! **Keep the circle in a queue, so that whoever goes out is at its front. For the elf opposite,
//! keep each half in a queue of its own.**
//!
//! Techniques: simulation, linked lists, closed form.
//!
//! Limits: the number of elves fits 64 bits. The plain solver takes up to 50 million.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use advent_puzzle::prelude::*;

const MOST_SEATED: u64 = 50_000_000;

/// The number of elves, which is at least 1.
pub struct Circle(u64);

impl Circle {
    /// The elves in order, with the one whose turn it is at the front.
    fn seated(&self) -> Result<VecDeque<u32>> {
        ensure!(self.0 <= MOST_SEATED, "there are over {MOST_SEATED} elves");
        Ok((1..=self.0 as u32).collect())
    }
}

/// Reads the number of elves.
#[aoc_generator(day19)]
pub fn parse(input: &str) -> Result<Circle> {
    parse_all(number_in(1..=u64::MAX).map(Circle), input)
}

/// The winner when each elf puts out the next.
#[aoc(day19, part1, plain)]
pub fn part1_plain(circle: &Circle) -> Result<u64> {
    let mut elves = circle.seated()?;
    while elves.len() > 1 {
        elves.rotate_left(1);
        elves.pop_front();
    }
    Ok(elves[0].into())
}

/// The winner when each puts out the one opposite.
#[aoc(day19, part2, plain)]
pub fn part2_plain(circle: &Circle) -> Result<u64> {
    // The far half begins with the elf opposite, so it has the extra one of an odd number.
    let mut near = circle.seated()?;
    let mut far = near.split_off(near.len() / 2);
    while let Some(taker) = near.pop_front() {
        far.pop_front();
        far.push_back(taker);
        if far.len() > near.len() + 1 {
            near.extend(far.pop_front());
        }
    }
    Ok(far[0].into())
}

/// Part 1, by a formula.
#[aoc(day19, part1)]
pub fn part1(circle: &Circle) -> u64 {
    fast::last_when_next_goes(circle.0)
}

/// Part 2, by a formula.
#[aoc(day19, part2)]
pub fn part2(circle: &Circle) -> u64 {
    fast::last_when_opposite_goes(circle.0)
}

day!(
    2016, 19, "An Elephant Named Joseph",
    lesson: include_str!("../README.md"),
    small: sample::small,
);
