//! # [Experimental Emergency Teleportation](https://adventofcode.com/2018/day/23)
//!
//! Each nanobot reaches all points within a Manhattan distance. Count the bots that the strongest
//! reaches, and find how far from the origin the nearest point in range of the most bots is.
//!
//! **Space is cut along the faces of the bots' ranges, always in the piece that could hold the best
//! point.** A piece can do no better than the bots that meet it and its nearest whole point. Once
//! those bots share a point in the most promising piece, their nearest is the best. The search
//! begins in a core, outside of which every point misses many bots, and widens that only if it
//! finds no point that misses fewer. See `region` for the geometry.
//!
//! Techniques: branch and bound, geometry.
//!
//! Limits: coordinates and radii within ±10^15, and 100,000,000 tests of a bot against a piece.

mod region;
mod sample;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use advent_grid::Point3;
use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::sequence::preceded;
use region::Region;

const FARTHEST: i64 = 1_000_000_000_000_000;
const MOST_TESTS: usize = 100_000_000;
/// What a piece costs to keep, counted as tests.
const PIECE_COST: usize = 50;
/// About how many of a piece's bots are consulted on where to cut it.
const POLL: usize = 16;
/// The first core holds every point that misses at most one bot in this many.
const FIRST_SHARE: usize = 32;

/// A nanobot.
pub struct Bot {
    position: Point3,
    radius: i64,
}

/// A piece of space. The greatest is the most promising.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Piece {
    /// The bots that cover it or cross it.
    most_bots: usize,
    distance: Reverse<i64>,
    covering: usize,
    region: Region,
    crossing: Vec<u32>,
}

impl Piece {
    /// The part of this piece that is in `region`, if it has a whole point.
    fn part(&self, region: Region, ranges: &[Region]) -> Option<Self> {
        let (distance, mut covering, mut shared) = (region.distance()?, self.covering, region);
        let mut crossing = self.crossing.clone();
        crossing.retain(|&bot| {
            let overlap = ranges[bot as usize].within(&region);
            let (covers, meets) = (overlap == region, overlap.has_zero_sum());
            covering += usize::from(covers);
            if meets {
                shared = shared.within(&overlap);
            }
            meets & !covers
        });
        let most_bots = covering + crossing.len();
        if let Some(distance) = shared.distance().map(Reverse) {
            let crossing = Vec::new();
            return Some(Self {
                most_bots,
                distance,
                covering: most_bots,
                region: shared,
                crossing,
            });
        }
        crossing.shrink_to_fit();
        Some(Self { most_bots, distance: Reverse(distance), covering, region, crossing })
    }
}

/// The best point's distance, unless every point of `region` misses more bots than `misses`.
fn search(
    region: Region,
    ranges: &[Region],
    misses: usize,
    tests: &mut usize,
) -> Result<Option<i64>> {
    let (most_bots, crossing) = (ranges.len(), (0..ranges.len() as u32).collect());
    let all = Piece { most_bots, distance: Reverse(0), covering: 0, region, crossing };
    let mut pieces = BinaryHeap::from_iter(all.part(region, ranges));
    while let Some(piece) = pieces.pop().filter(|piece| piece.most_bots + misses >= ranges.len()) {
        let polled = piece.crossing.iter().step_by(1 + piece.crossing.len() / POLL);
        let polled = polled.map(|&bot| &ranges[bot as usize]).collect_vec();
        let Some(halves) = piece.region.cut(&polled) else {
            return Ok(Some(piece.distance.0));
        };
        pieces.extend(halves.into_iter().filter_map(|half| piece.part(half, ranges)));
        *tests += 2 * (piece.crossing.len() + PIECE_COST);
        ensure!(
            *tests <= MOST_TESTS,
            "the best point is not found within {MOST_TESTS} tests of a bot"
        );
    }
    Ok(None)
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
    ensure!(strongest.len() * bots.len() <= MOST_TESTS, "too many bots tie for the strongest");
    let reached = strongest.into_iter().map(|Bot { position, radius }| {
        bots.iter().filter(|bot| bot.position.manhattan(*position) <= *radius as u64).count()
    });
    let fault = "several bots tie for the strongest, and reach different numbers of bots";
    reached.dedup().exactly_one().map_err(|_| Error::new(fault))
}

/// The distance from the origin to the nearest point that is in range of the most bots.
#[aoc(day23, part2)]
pub fn part2(bots: &[Bot]) -> Result<i64> {
    let ranges = bots.iter().map(|bot| Region::around(bot.position, bot.radius)).collect_vec();
    let (mut misses, mut tests) = (bots.len() / FIRST_SHARE, 0);
    loop {
        let region = if misses < bots.len() {
            Region::core(&ranges, misses)
        } else {
            Region::around(Point3::ORIGIN, 4 * FARTHEST + 1)
        };
        if let Some(distance) = search(region, &ranges, misses, &mut tests)? {
            return Ok(distance);
        }
        misses = 2 * misses + 1;
    }
}

day!(2018, 23, "Experimental Emergency Teleportation");
