//! # [Monitoring Station](https://adventofcode.com/2019/day/10)
//!
//! Part 1 finds the asteroid that sees the most others. A laser there sweeps clockwise, and part 2
//! is the 200th asteroid that it destroys.
//!
//! **Two asteroids are in one line of sight when their offsets reduce to the same fraction, so an
//! asteroid sees as many others as there are different fractions.**
//!
//! Techniques: number theory, geometry, sorting.
//!
//! Limits: a million cells and 20,000 asteroids. Part 2 needs one best place. Samples scale up to
//! 40.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::cmp::Ordering;

use advent_algo::number::gcd;
use advent_grid::Point;
use advent_puzzle::prelude::*;
use itertools::Itertools;

const MOST_CELLS: usize = 1_000_000;
const MOST_ASTEROIDS: usize = 20_000;
const BET: usize = 200;

/// The asteroids in reading order.
pub struct Field {
    asteroids: Vec<Point>,
    size: Point,
    /// What the tuned solver has found.
    seen: OnceCell<Vec<u16>>,
}

impl Field {
    /// How many others each asteroid sees.
    fn count_seen(&self) -> Vec<u16> {
        let seen = |&from: &Point| {
            let others = self.asteroids.iter().filter(|&&to| to != from);
            others.map(|&to| direction(to - from)).unique().count() as u16
        };
        self.asteroids.iter().map(seen).collect()
    }
}

/// The shortest whole step that goes the same way as `offset`.
fn direction(offset: Point) -> Point {
    offset / gcd(offset.x, offset.y)
}

/// The order of two offsets, clockwise from straight up. A cross product compares them exactly.
fn clockwise(a: Point, b: Point) -> Ordering {
    let is_left = |offset: Point| (offset.x, -offset.y) < (0, 0);
    is_left(a).cmp(&is_left(b)).then((a.y * b.x).cmp(&(a.x * b.y)))
}

fn most(seen: &[u16]) -> Result<u16> {
    Ok(*seen.iter().max().ok_or("the map has no asteroid")?)
}

/// The laser takes asteroids by how many stand in front of them, and then by angle.
fn winning_bet(field: &Field, seen: &[u16]) -> Result<i64> {
    ensure!(field.asteroids.len() > BET, "the laser has fewer than {BET} asteroids to destroy");
    let most = most(seen)?;
    let best = seen.iter().positions(|&seen| seen == most).exactly_one();
    let station = field.asteroids[best.map_err(|_| "several asteroids tie for the station")?];
    let others = field.asteroids.iter().filter(|&&at| at != station);
    let mut offsets: Vec<_> = others.map(|&at| at - station).collect();
    let range = |offset: Point| offset.manhattan(Point::ORIGIN);
    offsets.sort_unstable_by(|&a, &b| clockwise(a, b).then_with(|| range(a).cmp(&range(b))));
    let rays = offsets.chunk_by(|&a, &b| clockwise(a, b).is_eq());
    let mut targets: Vec<_> = rays.flat_map(|ray| ray.iter().enumerate()).collect();
    targets.sort_by_key(|&(in_front, _)| in_front);
    let target = station + *targets[BET - 1].1;
    Ok(100 * target.x + target.y)
}

/// Reads the map.
#[aoc_generator(day10)]
pub fn parse(input: &str) -> Result<Field> {
    let map = parse_all(bool_grid, input)?;
    ensure!(map.cells().len() <= MOST_CELLS, "the map has over {MOST_CELLS} cells");
    let asteroids: Vec<_> = map.find_all(|&is_asteroid| is_asteroid).collect();
    ensure!(asteroids.len() <= MOST_ASTEROIDS, "the map has over {MOST_ASTEROIDS} asteroids");
    let size = Point::new(map.width() as i64, map.height() as i64);
    Ok(Field { asteroids, size, seen: OnceCell::new() })
}

/// The most asteroids that one of them sees.
#[aoc(day10, part1, plain)]
pub fn part1_plain(field: &Field) -> Result<u16> {
    most(&field.count_seen())
}

/// 100 times the column, plus the row, of the 200th asteroid to be destroyed.
#[aoc(day10, part2, plain)]
pub fn part2_plain(field: &Field) -> Result<i64> {
    winning_bet(field, &field.count_seen())
}

/// Part 1, tuned.
#[aoc(day10, part1)]
pub fn part1(field: &Field) -> Result<u16> {
    most(field.seen())
}

/// Part 2, tuned.
#[aoc(day10, part2)]
pub fn part2(field: &Field) -> Result<i64> {
    winning_bet(field, field.seen())
}

day!(2019, 10, "Monitoring Station", lesson: include_str!("../README.md"), small: sample::small);
