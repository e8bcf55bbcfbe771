//! # [All in a Single Night](https://adventofcode.com/2015/day/9)
//!
//! Given the distances between some places, find the shortest route that visits each once, and the
//! longest.
//!
//! **An open route is a round trip through one more place, which is no distance from anywhere.**
//! The best round trip is built from the best ways through each set of places. The longest is the
//! shortest with the distances negated.
//!
//! Techniques: dynamic programming, bit sets.
//!
//! Limits: at most 18 places. A pair with no distance has no road.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::{Names, cheapest_tour};
use advent_puzzle::prelude::*;
use rustc_hash::FxHashMap;

const MOST_PLACES: usize = 18;

/// The places, by number, and the distances between them.
pub struct Map {
    places: usize,
    distances: FxHashMap<(usize, usize), i32>,
}

impl Map {
    fn cheapest_route(&self, cost_a_mile: i32) -> Result<i64> {
        let cost = |from: usize, to: usize| match (from.min(to), from.max(to)) {
            (_, nowhere) if nowhere == self.places => Some(0),
            road => self.distances.get(&road).map(|distance| distance * cost_a_mile),
        };
        cheapest_tour(self.places + 1, cost).map_err(Error::other)
    }
}

/// Reads one distance a line.
#[aoc_generator(day9)]
pub fn parse(input: &str) -> Result<Map> {
    let road = (word, literal(" to "), word, literal(" = "), number_in(0..=i32::MAX));
    let (mut places, mut distances) = (Names::new(), FxHashMap::default());
    for (start, _, end, _, distance) in parse_all(lines(road), input)? {
        let (from, to) = (places.intern(start), places.intern(end));
        if *distances.entry((from.min(to), from.max(to))).or_insert(distance) != distance {
            let message = format!("{start} and {end} already have another distance");
            return Err(Error::new(message).at_fragment(input, start));
        }
    }
    let places = places.len();
    ensure!(places <= MOST_PLACES, "there are {places} places; the limit is {MOST_PLACES}");
    Ok(Map { places, distances })
}

/// The length of the shortest route.
#[aoc(day9, part1)]
pub fn part1(map: &Map) -> Result<i64> {
    map.cheapest_route(1)
}

/// The length of the longest route.
#[aoc(day9, part2)]
pub fn part2(map: &Map) -> Result<i64> {
    Ok(-map.cheapest_route(-1)?)
}

day!(2015, 9, "All in a Single Night");
