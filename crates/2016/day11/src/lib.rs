//! # [Radioisotope Thermoelectric Generators](https://adventofcode.com/2016/day/11)
//!
//! A lift carries one or two things a floor at a time. A chip is destroyed beside any generator
//! unless its own is there too. How few trips bring everything to the fourth floor? And how few
//! with two more pairs?
//!
//! **Search breadth first, and forget the elements' names: two states that differ only by swapping
//! two elements are equally far from the goal.**
//!
//! Techniques: breadth-first search, A* search, counting by kind.
//!
//! Limits: four floors, and at most 12 elements, each with one generator and one chip. Samples do
//! not scale.

mod fast;
mod inventory;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::search::breadth_first;
use advent_puzzle::prelude::*;
use itertools::Itertools;

const FLOORS: usize = 4;
const MOST_ELEMENTS: usize = 12;
const GENERATOR: usize = 0;
const CHIP: usize = 1;
const NO_WAY: &str = "no safe trips bring everything to the fourth floor";

/// The floors of an element's generator and of its chip, counted from 0.
type Pair = [usize; 2];

/// Where everything is.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Facility {
    lift: usize,
    /// Sorted, so that states which differ only in the elements' names are equal.
    pairs: Vec<Pair>,
}

impl Facility {
    fn new(lift: usize, mut pairs: Vec<Pair>) -> Self {
        pairs.sort_unstable();
        Self { lift, pairs }
    }

    fn with_two_more_pairs(&self) -> Self {
        Self::new(self.lift, [&self.pairs[..], &[[0, 0]; 2]].concat())
    }

    /// Whether every chip is beside its own generator, or beside none.
    fn is_safe(&self) -> bool {
        let has_generator = |floor| self.pairs.iter().any(|pair| pair[GENERATOR] == floor);
        self.pairs.iter().all(|&[generator, chip]| generator == chip || !has_generator(chip))
    }

    fn ensure_safe_start(&self) -> Result<()> {
        ensure!(self.is_safe(), "a chip starts beside a generator, and without its own");
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.pairs.as_flattened().iter().all(|&floor| floor == FLOORS - 1)
    }

    /// The safe states that are one trip away.
    fn trips(&self) -> Vec<Self> {
        let here = self.pairs.as_flattened().iter().positions(|&floor| floor == self.lift);
        let here = here.collect_vec();
        let mut trips = Vec::new();
        for floor in (0..FLOORS).filter(|floor| floor.abs_diff(self.lift) == 1) {
            for (index, &first) in here.iter().enumerate() {
                // The second thing may be the first again, which is a load of one.
                for &second in &here[index..] {
                    let mut pairs = self.pairs.clone();
                    pairs.as_flattened_mut()[first] = floor;
                    pairs.as_flattened_mut()[second] = floor;
                    trips.push(Self::new(floor, pairs));
                }
            }
        }
        trips.retain(Self::is_safe);
        trips
    }

    fn fewest_trips(&self) -> Result<u64> {
        self.ensure_safe_start()?;
        Ok(breadth_first([self.clone()], Self::trips, Self::is_done)?.ok_or(NO_WAY)?.cost)
    }
}

/// Reads a sentence about each floor.
#[aoc_generator(day11)]
pub fn parse(input: &str) -> Result<Facility> {
    Ok(Facility::new(0, inventory::pairs(input)?))
}

/// The fewest trips.
#[aoc(day11, part1, plain)]
pub fn part1_plain(facility: &Facility) -> Result<u64> {
    facility.fewest_trips()
}

/// The fewest with two more pairs on the first floor.
#[aoc(day11, part2, plain)]
pub fn part2_plain(facility: &Facility) -> Result<u64> {
    facility.with_two_more_pairs().fewest_trips()
}

/// Part 1, tuned.
#[aoc(day11, part1)]
pub fn part1(facility: &Facility) -> Result<u64> {
    fast::fewest_trips(facility)
}

/// Part 2, tuned.
#[aoc(day11, part2)]
pub fn part2(facility: &Facility) -> Result<u64> {
    fast::fewest_trips(&facility.with_two_more_pairs())
}

day!(
    2016, 11, "Radioisotope Thermoelectric Generators",
    lesson: include_str!("../README.md"),
    small: sample::small,
);
