//! # [All in a Single Night](https://adventofcode.com/2015/day/9)
//!
//! Given the distances between some places, find the shortest route that visits each once, and the
//! longest.
//!
//! **There are few places, so try every order of them.**
//!
//! Techniques: brute force, dynamic programming, bit sets.
//!
//! Limits: at most 18 places, or 10 for the plain solver. A pair with no distance has no road.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Names;
use advent_puzzle::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashMap;

const MOST_PLACES: usize = 18;
const MOST_PLACES_TO_ORDER: usize = 10;
const NO_ROUTE: &str = "no route visits every place once";

/// The places, by number, and the distances between them.
pub struct Map {
    places: usize,
    distances: FxHashMap<(usize, usize), i32>,
}

impl Map {
    fn distance(&self, from: usize, to: usize) -> Option<i32> {
        self.distances.get(&(from.min(to), from.max(to))).copied()
    }

    /// The length of each order of the places that has a road for every leg.
    fn route_lengths(&self) -> Result<impl Iterator<Item = i64>> {
        ensure!(
            self.places <= MOST_PLACES_TO_ORDER,
            "the plain solver takes up to {MOST_PLACES_TO_ORDER} places"
        );
        let leg = |&[from, to]: &[usize; 2]| self.distance(from, to).map(i64::from);
        let routes = (0..self.places).permutations(self.places);
        Ok(routes.filter_map(move |route| route.array_windows().map(leg).sum()))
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
#[aoc(day9, part1, plain)]
pub fn part1_plain(map: &Map) -> Result<i64> {
    Ok(map.route_lengths()?.min().ok_or(NO_ROUTE)?)
}

/// The length of the longest route.
#[aoc(day9, part2, plain)]
pub fn part2_plain(map: &Map) -> Result<i64> {
    Ok(map.route_lengths()?.max().ok_or(NO_ROUTE)?)
}

/// Part 1, tuned.
#[aoc(day9, part1)]
pub fn part1(map: &Map) -> Result<i64> {
    fast::cheapest_route(map, 1)
}

/// Part 2, tuned. The longest route is the cheapest with the distances negated.
#[aoc(day9, part2)]
pub fn part2(map: &Map) -> Result<i64> {
    Ok(-fast::cheapest_route(map, -1)?)
}

day!(
    2015, 9, "All in a Single Night",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
