//! # [Four-Dimensional Adventure](https://adventofcode.com/2018/day/25)
//!
//! Points in four dimensions are in one constellation if hops of at most 3, by Manhattan distance,
//! join them. Count the constellations.
//!
//! **Sorted, a point's later neighbours lie in four short runs, whose starts only move forwards.**
//! There is a run for each difference in the first coordinate, bounded by the second. A small sky
//! is done sooner by `lanes`, which bounds only the first.
//!
//! Techniques: union-find, sorting, sliding window, vector code.
//!
//! Limits: coordinates fit 32 bits, and up to 500,000,000 pairs are compared.

mod lanes;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::UnionFind;
use advent_grid::PointN;
use advent_puzzle::prelude::*;
use nom::character::complete::space0;
use nom::sequence::preceded;

const HOP: i64 = 3;
const MOST_PAIRS: usize = 500_000_000;
const SMALL_SKY: usize = 20_000;

/// The points, in order and each once.
pub struct Sky(Vec<PointN<4>>);

/// Reads one point a line.
#[aoc_generator(day25)]
pub fn parse(input: &str) -> Result<Sky> {
    let next = || preceded(literal(","), number::<i32>);
    let point = (preceded(space0, number), next(), next(), next()).map(<[i32; 4]>::from);
    let mut points = parse_all(lines(point), input)?;
    points.sort_unstable();
    points.dedup();
    Ok(Sky(points.into_iter().map(|point| PointN(point.map(i64::from))).collect()))
}

/// How many constellations there are.
#[aoc(day25, part1)]
pub fn part1(sky: &Sky) -> Result<usize> {
    if sky.0.len() <= SMALL_SKY { Ok(lanes::constellations(&sky.0)) } else { part1_plain(sky) }
}

/// Part 1, comparing one pair at a time.
#[aoc(day25, part1, plain)]
pub fn part1_plain(sky: &Sky) -> Result<usize> {
    let (points, mut pairs) = (&sky.0, 0);
    let mut constellations = UnionFind::new(points.len());
    for ahead in 0..=HOP {
        let (mut start, mut end) = (0, 0);
        for (index, &point) in points.iter().enumerate() {
            let (x, y, spare) = (point[0] + ahead, point[1], HOP - ahead);
            start += points[start..].iter().take_while(|p| (p[0], p[1]) < (x, y - spare)).count();
            end += points[end..].iter().take_while(|p| (p[0], p[1]) <= (x, y + spare)).count();
            let run = start.max(index + 1)..end;
            pairs += run.len();
            ensure!(pairs <= MOST_PAIRS, "over {MOST_PAIRS} pairs of points need comparing");
            for other in run.filter(|&other| point.manhattan(points[other]) <= HOP as u64) {
                constellations.union(index, other);
            }
        }
    }
    Ok(constellations.sets())
}

day!(2018, 25, "Four-Dimensional Adventure");
