//! # [Experimental Emergency Teleportation](https://adventofcode.com/2018/day/23)
//!
//! Each nanobot reaches all points within a Manhattan distance. Count the bots that the strongest
//! reaches, and find how far from the origin the nearest point in range of the most bots is.
//!
//! **Cut space into ever smaller cubes, always cutting the one that the most bots reach.** No point
//! can do better than its cube, so the first single point to come up is the best.
//!
//! Techniques: branch and bound, geometry.
//!
//! Limits: coordinates and radii within ±10^15, and 100,000,000 tests of a bot against a piece of
//! space.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use advent_algo::Budget;
use advent_grid::Point3;
use advent_puzzle::prelude::*;
use itertools::{Itertools, iproduct};
use nom::sequence::preceded;

const FARTHEST: i64 = 1_000_000_000_000_000;
const MOST_TESTS: Budget = Budget::new(100_000_000).counting("tests of a bot");
/// What a piece costs to keep, counted as tests.
const PIECE_COST: u64 = 50;

/// A nanobot.
pub struct Bot {
    position: Point3,
    radius: i64,
}

/// A cube of whole points, whose side is a power of two.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cube {
    side: i64,
    /// The least `x`, `y` and `z`.
    corner: [i64; 3],
}

impl Cube {
    /// A cube round the origin that holds every bot's range.
    fn around(bots: &[Bot]) -> Self {
        let reach = |bot: &Bot| bot.position.chebyshev(Point3::ORIGIN) + bot.radius as u64;
        let half = (bots.iter().map(reach).fold(0, u64::max) + 1).next_power_of_two() as i64;
        Self { side: 2 * half, corner: [-half; 3] }
    }

    /// The Manhattan distance from `point` to the nearest point of the cube.
    fn distance_from(self, Point3 { x, y, z }: Point3) -> i64 {
        let outside = |(at, low): (i64, i64)| (at - at.clamp(low, low + self.side - 1)).abs();
        [x, y, z].into_iter().zip(self.corner).map(outside).sum()
    }

    fn eighths(self) -> impl Iterator<Item = Self> {
        let side = self.side / 2;
        let [xs, ys, zs] = self.corner.map(|low| [low, low + side]);
        iproduct!(xs, ys, zs).map(move |corner| Self { side, corner: corner.into() })
    }
}

/// Reads one bot a line.
#[aoc_generator(day23)]
pub fn parse(input: &str) -> Result<Vec<Bot>> {
    let field = |before, least| preceded(literal(before), number_in(least..=FARTHEST));
    let axis = |before| field(before, -FARTHEST);
    let bot = (axis("pos=<"), axis(","), axis(","), field(">, r=", 0))
        .map(|(x, y, z, radius)| Bot { position: Point3::new(x, y, z), radius });
    parse_all(lines(bot), input)
}

/// How many bots are in range of the strongest.
#[aoc(day23, part1)]
pub fn part1(bots: &[Bot]) -> Result<usize> {
    let strongest = bots.iter().max_set_by_key(|bot| bot.radius);
    let tests = strongest.len() as u64 * bots.len() as u64;
    ensure!(tests <= MOST_TESTS.left(), "too many bots tie for the strongest");
    let reached = strongest.into_iter().map(|Bot { position, radius }| {
        bots.iter().filter(|bot| bot.position.manhattan(*position) <= *radius as u64).count()
    });
    let fault = "several bots tie for the strongest, and reach different numbers of bots";
    reached.dedup().exactly_one().map_err(|_| Error::new(fault))
}

/// The distance from the origin to the nearest point that is in range of the most bots.
#[aoc(day23, part2, plain)]
pub fn part2_plain(bots: &[Bot]) -> Result<i64> {
    // The greatest comes out first: the most bots, then the nearest, and then the smallest.
    let rated = |cube: Cube| {
        let reaching = bots.iter().filter(|bot| cube.distance_from(bot.position) <= bot.radius);
        (reaching.count(), Reverse(cube.distance_from(Point3::ORIGIN)), Reverse(cube))
    };
    let (mut best, mut waiting, mut tests) = (Cube::around(bots), BinaryHeap::new(), MOST_TESTS);
    while best.side > 1 {
        tests.spend(8 * (bots.len() as u64 + PIECE_COST))?;
        waiting.extend(best.eighths().map(rated));
        (_, _, Reverse(best)) = waiting.pop().ok_or("there is no cube left")?;
    }
    Ok(best.distance_from(Point3::ORIGIN))
}

/// Part 2, tuned.
#[aoc(day23, part2)]
pub fn part2(bots: &[Bot]) -> Result<i64> {
    fast::best_distance(bots)
}

day!(
    2018, 23, "Experimental Emergency Teleportation",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
