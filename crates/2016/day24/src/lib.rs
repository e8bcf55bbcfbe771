//! # [Air Duct Spelunking](https://adventofcode.com/2016/day/24)
//!
//! A robot starts at 0 in a maze of ducts and must visit every other digit. How few steps does that
//! take? And how few if it must come back?
//!
//! **Only the distances between the digits matter, and the best order is built from the best ways
//! through each set of them.** A route that need not come back is a round trip whose last leg is
//! free.
//!
//! Techniques: breadth-first search, dynamic programming, brute force.
//!
//! Limits: no digit appears twice.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_algo::cheapest_tour;
use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;

const WALL: u8 = b'#';

/// The steps from each stop to each other, if there is a way.
type Distances = Vec<Vec<Option<u32>>>;

/// The map, and where its digits are, with 0 first.
pub struct Ducts {
    map: Grid<u8>,
    stops: Vec<Point>,
    /// What the tuned parts share.
    flooded: OnceCell<Distances>,
}

impl Ducts {
    fn distances(&self) -> Distances {
        let from = |&start: &Point| {
            let steps = self.map.distances(start, Point::neighbours4, |_, &tile| tile != WALL);
            self.stops.iter().map(|&stop| steps[stop]).collect()
        };
        self.stops.iter().map(from).collect()
    }

    fn fewest_steps(&self, distances: &Distances, comes_back: bool) -> Result<i64> {
        if let Some(cut_off) = distances[0].iter().position(Option::is_none) {
            let stop = self.stops[cut_off];
            let message = format!("no duct leads from 0 to {}", char::from(self.map[stop]));
            return Err(Error::new(message).at(stop.y as usize + 1, stop.x as usize + 1));
        }
        let leg = |from: usize, to: usize| {
            if to == 0 && !comes_back { Some(0) } else { distances[from][to]?.try_into().ok() }
        };
        Ok(cheapest_tour(self.stops.len(), leg)?)
    }
}

/// Reads the map.
#[aoc_generator(day24)]
pub fn parse(input: &str) -> Result<Ducts> {
    let map = parse_all(byte_grid("`#`, `.` or a digit", b"#.0123456789"), input)?;
    let digits = (b'0'..=b'9').filter(|digit| *digit == b'0' || map.cells().contains(digit));
    let stops = digits.map(|digit| only_cell(&map, digit)).collect::<Result<_>>()?;
    Ok(Ducts { map, stops, flooded: OnceCell::new() })
}

/// The fewest steps that visit every digit.
#[aoc(day24, part1, plain)]
pub fn part1_plain(ducts: &Ducts) -> Result<i64> {
    ducts.fewest_steps(&ducts.distances(), false)
}

/// The fewest that also come back.
#[aoc(day24, part2, plain)]
pub fn part2_plain(ducts: &Ducts) -> Result<i64> {
    ducts.fewest_steps(&ducts.distances(), true)
}

/// Part 1, tuned.
#[aoc(day24, part1)]
pub fn part1(ducts: &Ducts) -> Result<i64> {
    ducts.fewest_steps(fast::distances(ducts), false)
}

/// Part 2, tuned.
#[aoc(day24, part2)]
pub fn part2(ducts: &Ducts) -> Result<i64> {
    ducts.fewest_steps(fast::distances(ducts), true)
}

day!(
    2016, 24, "Air Duct Spelunking",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
