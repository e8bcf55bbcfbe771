//! # [Radioisotope Thermoelectric Generators](https://adventofcode.com/2016/day/11)
//!
//! A lift carries one or two things a floor at a time. A chip is destroyed beside any generator
//! unless its own is there too. How few trips bring everything to the fourth floor? And how few
//! with two more pairs?
//!
//! **The elements' names do not matter, so a state is how many pairs have their generator on one
//! given floor and their chip on another.** The search is led by the trips that it would take if
//! nothing could be destroyed, which is nearly always the answer. Ties go to the state whose
//! generators are highest, since chips that run ahead block their way.
//!
//! Techniques: A* search, counting by kind.
//!
//! Limits: four floors, and at most 12 elements, each with one generator and one chip. Samples do
//! not scale.

mod inventory;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::search::a_star;
use advent_puzzle::prelude::*;

const FLOORS: usize = 4;
const MOST_ELEMENTS: usize = 12;
/// What a trip costs in the search. It is more than any tie-break, so that those change no answer.
const TRIP: u64 = 64;
const GENERATOR: usize = 0;
const CHIP: usize = 1;
/// On one floor, things differ only in what they are and where their partner is.
const KINDS: usize = 2 * FLOORS;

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

    /// With a thing of this kind taken from the lift's floor to `floor`, if there is one.
    fn with_moved(mut self, kind: usize, floor: usize) -> Option<Self> {
        let (thing, partner) = (kind / FLOORS, kind % FLOORS);
        let place = |own| if thing == GENERATOR { (own, partner) } else { (partner, own) };
        let (before, after) = (place(self.lift), place(floor));
        self.pairs[before.0][before.1] = self.pairs[before.0][before.1].checked_sub(1)?;
        self.pairs[after.0][after.1] += 1;
        Some(self)
    }

    fn trips(&self) -> Vec<(Self, u64)> {
        let mut trips = Vec::with_capacity(16);
        for lift in (0..FLOORS).filter(|floor| floor.abs_diff(self.lift) == 1) {
            let mut add = |after: Self| {
                trips.extend(after.is_safe().then_some((Self { lift, ..after }, TRIP)));
            };
            for first in 0..KINDS {
                let Some(one) = self.with_moved(first, lift) else { continue };
                add(one);
                (first..KINDS).filter_map(|second| one.with_moved(second, lift)).for_each(&mut add);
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
        let estimate = |state: &Self| {
            let to_climb =
                |floor| (FLOORS - 1 - floor) as u64 * u64::from(state.generators_on(floor));
            TRIP * state.fewest_trips_left() + (0..FLOORS).map(to_climb).sum::<u64>()
        };
        let route = a_star(self, Self::trips, estimate, Self::is_done)?;
        Ok(route.ok_or("no safe trips bring everything to the fourth floor")?.cost / TRIP)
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
