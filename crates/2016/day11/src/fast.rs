//! An A* search over counts of pairs, by the floors of the generator and the chip.
//!
//! It is led by the trips that it would take if nothing could be destroyed, which is nearly always
//! the answer. Ties go to the state whose generators are highest, since chips that run ahead block
//! their way.

use advent_algo::search::a_star;
use advent_puzzle::prelude::*;

use crate::{FLOORS, Facility, GENERATOR, NO_WAY};

/// What a trip costs in the search. It is more than any tie-break, so that those change no answer.
const TRIP: u64 = 64;
/// On one floor, things differ only in what they are and where their partner is.
const KINDS: usize = 2 * FLOORS;

/// Where everything is, in a few bytes that are quick to copy and to hash.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Default)]
struct Tally {
    lift: usize,
    /// The number of pairs, by the generator's floor and then the chip's.
    pairs: [[u8; FLOORS]; FLOORS],
}

impl Tally {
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
        let estimate = |state: &Self| {
            let to_climb =
                |floor| (FLOORS - 1 - floor) as u64 * u64::from(state.generators_on(floor));
            TRIP * state.fewest_trips_left() + (0..FLOORS).map(to_climb).sum::<u64>()
        };
        let route = a_star(self, Self::trips, estimate, Self::is_done)?;
        Ok(route.ok_or(NO_WAY)?.cost / TRIP)
    }

    fn is_done(&self) -> bool {
        (0..FLOORS - 1).all(|floor| self.generators_on(floor) + self.chips_on(floor) == 0)
    }
}

pub fn fewest_trips(facility: &Facility) -> Result<u64> {
    facility.ensure_safe_start()?;
    let mut tally = Tally::default();
    for &[generator, chip] in &facility.pairs {
        tally.pairs[generator][chip] += 1;
    }
    tally.fewest_trips()
}
