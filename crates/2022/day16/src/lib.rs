//! # [Proboscidea Volcanium](https://adventofcode.com/2022/day/16)
//!
//! Valves release pressure from the minute that they are opened. How much can we release alone in
//! 30 minutes, and with an elephant in 26?
//!
//! **Search the orders in which to open the working valves, and drop a route once even a hopeful
//! guess at its future is too low.** For two workers, take the best route and then the best among
//! the valves that it leaves. In any better pair the stronger route releases over half of that sum,
//! so only such routes need a partner. Where valves are close together there are too many of those,
//! and one search moves both workers.
//!
//! Techniques: branch and bound, bit sets, breadth-first search, vector code.
//!
//! Limits: 10,000 valves, of which 64 may work, with rates that fit 16 bits. A search may take
//! 30,000,000 steps. Samples grow only in their broken valves.

mod lanes;
mod sample;
mod scan;
mod search;
mod team;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use advent_puzzle::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashMap;
use search::{Judge, Route};

const ALONE: u32 = 30;
const TOGETHER: u32 = 26;
const MOST_STEPS: u32 = 30_000_000;
/// Past this many steps, pairing routes is slower than moving both workers in one search.
const MOST_TO_PAIR: u32 = 30_000;

/// A bit for each working valve.
type Valves = u64;

/// The valves that work, fastest first.
pub struct Volcano {
    rates: Vec<u32>,
    /// The minutes to walk to a valve and open it, from each valve and, last, from the start.
    delays: Vec<Vec<u32>>,
    /// For each of those places and each count of minutes, the valves that are worth walking to.
    in_reach: Vec<[Valves; ALONE as usize + 1]>,
    /// The least delay between two valves.
    least_delay: u32,
    /// The rates and delays again, laid out for `lanes`.
    batches: Vec<lanes::Batch>,
}

fn too_long() -> Error {
    Error::new(format!("the search passes its limit of {MOST_STEPS} steps"))
}

/// The most that a pair of routes releases, given one that releases `best`.
fn best_pair(volcano: &Volcano, judge: Judge, start: Route, mut best: u32) -> Result<u32> {
    let (mut by_closed, mut steps_left) = (FxHashMap::default(), MOST_TO_PAIR);
    volcano.search(judge, start, best / 2, &mut steps_left, |route| {
        let most = by_closed.entry(route.closed).or_insert(0);
        *most = route.released.max(*most);
        best / 2
    })?;
    for (closed, released) in
        by_closed.into_iter().sorted_unstable_by_key(|&(_, most)| Reverse(most))
    {
        if released <= best / 2 {
            break;
        }
        volcano.search(
            judge,
            Route { closed, ..start },
            best - released,
            &mut steps_left,
            |partner| {
                best = released + partner.released;
                partner.released
            },
        )?;
    }
    Ok(best)
}

fn together(volcano: &Volcano, judge: Judge) -> Result<u32> {
    let start = volcano.start(TOGETHER);
    let first = volcano.best(judge, start)?;
    let second = volcano.best(judge, Route { closed: first.closed, ..start })?;
    best_pair(volcano, judge, start, first.released + second.released)
        .or_else(|_| team::most_released(volcano, start))
}

/// Reads one valve a line.
#[aoc_generator(day16)]
pub fn parse(input: &str) -> Result<Volcano> {
    scan::read(input)
}

/// The most pressure that one worker can release.
#[aoc(day16, part1)]
pub fn part1(volcano: &Volcano) -> Result<u32> {
    Ok(volcano.best(lanes::promising, volcano.start(ALONE))?.released)
}

/// The most pressure that two workers can release.
#[aoc(day16, part2)]
pub fn part2(volcano: &Volcano) -> Result<u32> {
    together(volcano, lanes::promising)
}

/// Part 1, judging one valve at a time.
#[aoc(day16, part1, plain)]
pub fn part1_plain(volcano: &Volcano) -> Result<u32> {
    Ok(volcano.best(Volcano::promising, volcano.start(ALONE))?.released)
}

/// Part 2, judging one valve at a time.
#[aoc(day16, part2, plain)]
pub fn part2_plain(volcano: &Volcano) -> Result<u32> {
    together(volcano, Volcano::promising)
}

day!(2022, 16, "Proboscidea Volcanium");
