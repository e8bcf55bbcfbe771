//! # [Four-Dimensional Adventure](https://adventofcode.com/2018/day/25)
//!
//! Points in four dimensions are in one constellation if hops of at most 3, by Manhattan distance,
//! join them. Count the constellations.
//!
//! **Start with each point as a group of its own, and merge the groups of every two points that are
//! close.**
//!
//! Techniques: union-find, sorting, sliding window, vector code.
//!
//! Limits: coordinates fit 32 bits, and up to 500,000,000 pairs are compared.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::{Budget, UnionFind};
use advent_grid::PointN;
use advent_puzzle::prelude::*;
use nom::character::complete::space0;
use nom::sequence::preceded;

const HOP: i64 = 3;
const MOST_PAIRS: Budget = Budget::new(500_000_000).counting("pairs of points");

/// The points.
pub struct Sky(Vec<PointN<4>>);

/// Reads one point a line.
#[aoc_generator(day25)]
pub fn parse(input: &str) -> Result<Sky> {
    let next = || preceded(literal(","), number::<i32>);
    let point = (preceded(space0, number), next(), next(), next()).map(<[i32; 4]>::from);
    parse_all(lines(point.map(|point| PointN(point.map(i64::from)))), input).map(Sky)
}

/// How many constellations there are.
#[aoc(day25, part1, plain)]
pub fn part1_plain(sky: &Sky) -> Result<usize> {
    let (mut constellations, mut pairs) = (UnionFind::new(sky.0.len()), MOST_PAIRS);
    for (index, point) in sky.0.iter().enumerate() {
        pairs.spend(index as u64)?;
        for (earlier, &other) in sky.0[..index].iter().enumerate() {
            if point.manhattan(other) <= HOP as u64 {
                constellations.union(index, earlier);
            }
        }
    }
    Ok(constellations.sets())
}

/// Part 1, tuned.
#[aoc(day25, part1)]
pub fn part1(sky: &Sky) -> Result<usize> {
    fast::constellations(sky)
}

day!(
    2018, 25, "Four-Dimensional Adventure",
    lesson: include_str!("../README.md"),
    small: sample::small,
);
