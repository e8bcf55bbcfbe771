//! # [Spiral Memory](https://adventofcode.com/2017/day/3)
//!
//! Squares are numbered along a spiral. Part 1 asks how far a square is from the first. Part 2
//! fills each square with the sum of its neighbours so far, and wants the first sum past the input.
//!
//! **Each ring of the spiral ends on an odd square number, so a square root finds the ring.** What
//! is left over gives the side and the place along it. The sums grow so fast that part 2 never gets
//! further than a few hundred squares.
//!
//! Techniques: closed form, simulation.
//!
//! Limits: the number is from 1 to 10¹⁸. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use advent_grid::Point;
use advent_puzzle::prelude::*;
use rustc_hash::FxHashMap;

const LARGEST: u64 = 1_000_000_000_000_000_000;

/// A square's number, counted from 1 in the middle.
#[derive(Clone, Copy)]
pub struct Square(u64);

impl Square {
    fn place(self) -> Point {
        let before = self.0 as i64 - 1;
        if before == 0 {
            return Point::ORIGIN;
        }
        let ring = (before.isqrt() + 1) / 2;
        let along_ring = before - (2 * ring - 1).pow(2);
        let (side, along_side) = (along_ring / (2 * ring), along_ring % (2 * ring));
        let on_first_side = Point::new(ring, ring - 1 - along_side);
        (0..side).fold(on_first_side, |place, _| place.turn_left())
    }
}

/// Reads the number.
#[aoc_generator(day3)]
pub fn parse(input: &str) -> Result<Square> {
    parse_all(number_in(1..=LARGEST).map(Square), input)
}

/// The steps from the square to the middle.
#[aoc(day3, part1)]
pub fn part1(square: &Square) -> u64 {
    square.place().manhattan(Point::ORIGIN)
}

/// The first sum that is larger than the number.
#[aoc(day3, part2)]
pub fn part2(square: &Square) -> u64 {
    let mut written = FxHashMap::default();
    let (mut latest, mut sum) = (Square(1), 1);
    while sum <= square.0 {
        written.insert(latest.place(), sum);
        latest.0 += 1;
        sum = latest.place().neighbours8().iter().filter_map(|place| written.get(place)).sum();
    }
    sum
}

day!(2017, 3, "Spiral Memory", lesson: include_str!("../README.md"), small: sample::small);
