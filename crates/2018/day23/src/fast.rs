//! Cuts space along the faces of the bots' ranges, which cubes could only approach.
//!
//! A piece can do no better than the bots that meet it and its nearest whole point. Once those bots
//! share a point in the most promising piece, their nearest is the best. The search begins in a
//! core, outside of which every point misses many bots, and widens that only if it finds no point
//! that misses fewer.

mod region;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use advent_algo::Budget;
use advent_grid::Point3;
use advent_puzzle::Result;
use itertools::Itertools;
use region::Region;

use crate::{Bot, FARTHEST, MOST_TESTS, PIECE_COST};

/// About how many of a piece's bots are consulted on where to cut it.
const POLL: usize = 16;
/// The first core holds every point that misses at most one bot in this many.
const FIRST_SHARE: usize = 32;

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
    tests: &mut Budget,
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
        tests.spend(2 * (piece.crossing.len() as u64 + PIECE_COST))?;
    }
    Ok(None)
}

pub fn best_distance(bots: &[Bot]) -> Result<i64> {
    let ranges = bots.iter().map(|bot| Region::around(bot.position, bot.radius)).collect_vec();
    let (mut misses, mut tests) = (bots.len() / FIRST_SHARE, MOST_TESTS);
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
