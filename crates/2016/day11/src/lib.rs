//! # [Radioisotope Thermoelectric Generators](https://adventofcode.com/2016/day/11)
//!
//! A lift carries one or two things a floor at a time. A chip is destroyed beside any generator
//! unless its own is there too. How few trips bring everything to the fourth floor? And how few
//! with two more pairs?
//!
//! **The elements' names do not matter, so a state is how many pairs have their generator on one
//! given floor and their chip on another.** The search is led by the trips that it would take if
//! nothing could be destroyed, which is nearly always the answer.
//!
//! Techniques: A*, counting by kind.
//!
//! Limits: four floors, and at most 12 elements, each with one generator and one chip.

mod inventory;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::search::a_star;
use advent_puzzle::prelude::*;
use itertools::iproduct;

const FLOORS: usize = 4;
const MOST_ELEMENTS: usize = 12;
const GENERATOR: usize = 0;
const CHIP: usize = 1;

/// Where everything is.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Facility {
    lift: usize,
    /// The number of pairs, by the generator's floor and then the chip's.
    pairs: [[u8; FLOORS]; FLOORS],
}

impl Facility {
    fn generators_on(&self, floor: usize) -> u8 {
        self.pairs[floor].iter().sum()
    }

    fn chips_on(&self, floor: usize) -> u8 {
        self.pairs.iter().map(|by_chip| by_chip[floor]).sum()
    }

    fn is_safe(&self) -> bool {
        let is_shielded = |floor| self.chips_on(floor) == self.pairs[floor][floor];
        (0..FLOORS).all(|floor| self.generators_on(floor) == 0 || is_shielded(floor))
    }

    /// Each way to put one thing from the lift's floor on `floor`.
    fn with_one_moved(self, floor: usize) -> impl Iterator<Item = Self> {
        iproduct!(0..FLOORS, [GENERATOR, CHIP]).filter_map(move |(partner, thing)| {
            let (mut after, mut pair) = (self, [partner; 2]);
            pair[thing] = self.lift;
            let count = &mut after.pairs[pair[GENERATOR]][pair[CHIP]];
            *count = count.checked_sub(1)?;
            pair[thing] = floor;
            after.pairs[pair[GENERATOR]][pair[CHIP]] += 1;
            Some(after)
        })
    }

    fn trips(&self) -> Vec<(Self, u64)> {
        let mut trips = Vec::new();
        for lift in (0..FLOORS).filter(|floor| floor.abs_diff(self.lift) == 1) {
            for one in self.with_one_moved(lift) {
                for after in one.with_one_moved(lift).chain([one]).filter(Self::is_safe) {
                    trips.push((Self { lift, ..after }, 1));
                }
            }
        }
        trips
    }

    /// A ceiling is crossed upwards with two things at most, and downwards with at least one.
    fn fewest_trips_left(&self) -> u64 {
        let mut below = 0;
        let crossings = |floor| {
            below += u64::from(self.generators_on(floor) + self.chips_on(floor));
            match below {
                _ if self.lift > floor => 2 * below,
                0..=2 => 1,
                _ => 2 * below - 3,
            }
        };
        (0..FLOORS - 1).map(crossings).sum()
    }

    fn fewest_trips(self) -> Result<u64> {
        ensure!(self.is_safe(), "a chip starts beside a generator, and without its own");
        let route = a_star(self, Self::trips, Self::fewest_trips_left, Self::is_done)?;
        Ok(route.ok_or("no safe trips bring everything to the fourth floor")?.cost)
    }

    fn is_done(&self) -> bool {
        (0..FLOORS - 1).all(|floor| self.generators_on(floor) + self.chips_on(floor) == 0)
    }
}

/// Reads a sentence about each floor.
#[aoc_generator(day11)]
pub fn parse(input: &str) -> Result<Facility> {
    let mut facility = Facility::default();
    for [generator, chip] in inventory::pairs(input)? {
        facility.pairs[generator][chip] += 1;
    }
    Ok(facility)
}

/// The fewest trips.
#[aoc(day11, part1)]
pub fn part1(facility: &Facility) -> Result<u64> {
    facility.fewest_trips()
}

/// The fewest with two more pairs on the first floor.
#[aoc(day11, part2)]
pub fn part2(facility: &Facility) -> Result<u64> {
    let mut fuller = *facility;
    fuller.pairs[0][0] += 2;
    fuller.fewest_trips()
}

day!(2016, 11, "Radioisotope Thermoelectric Generators");
