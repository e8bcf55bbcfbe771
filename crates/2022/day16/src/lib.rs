//! # [Proboscidea Volcanium](https://adventofcode.com/2022/day/16)
//!
//! Valves release pressure from the minute that they are opened. How much can we release alone in
//! 30 minutes, and with an elephant in 26?
//!
//! **Search the orders in which to open the working valves, and drop a route once even a hopeful
//! guess at its future is too low.** For two workers, take the best route and then the best among
//! the valves that it leaves. In any better pair both routes beat that second one, since neither
//! beats the first, so only such routes need pairing. Where valves are close together there are too
//! many of those, and one search moves both workers.
//!
//! Techniques: branch and bound, bit sets, breadth-first search.
//!
//! Limits: 10,000 valves, of which 64 may work, with rates that fit 16 bits. A search may take
//! 30,000,000 steps. Samples grow only in their broken valves.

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
use search::Route;

const ALONE: u32 = 30;
const TOGETHER: u32 = 26;
const MOST_STEPS: u32 = 30_000_000;
/// Past this many routes, pairing them is slower than moving both workers in one search.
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
}

fn too_long() -> Error {
    Error::new(format!("the search passes its limit of {MOST_STEPS} steps"))
}

/// Reads one valve a line.
#[aoc_generator(day16)]
pub fn parse(input: &str) -> Result<Volcano> {
    scan::read(input)
}

/// The most pressure that one worker can release.
#[aoc(day16, part1)]
pub fn part1(volcano: &Volcano) -> Result<u32> {
    Ok(volcano.best(volcano.start(ALONE))?.released)
}

/// The most pressure that two workers can release.
#[aoc(day16, part2)]
pub fn part2(volcano: &Volcano) -> Result<u32> {
    let start = volcano.start(TOGETHER);
    let first = volcano.best(start)?;
    let second = volcano.best(Route { closed: first.closed, ..start })?;
    let mut by_opened = FxHashMap::default();
    let listed = volcano.search(start, second.released, MOST_TO_PAIR, |route| {
        let most = by_opened.entry(start.closed ^ route.closed).or_insert(0);
        *most = route.released.max(*most);
        second.released
    });
    if listed.is_err() {
        return team::most_released(volcano, start);
    }
    let routes =
        by_opened.into_iter().sorted_unstable_by_key(|&(_, most)| Reverse(most)).collect_vec();
    let mut best = first.released + second.released;
    for (index, &(ours, released)) in routes.iter().enumerate() {
        let mut partners = routes[index + 1..].iter();
        // The rest of the list can do no better than the first partner that fits or falls short.
        let partner =
            partners.find(|&&(theirs, more)| ours & theirs == 0 || released + more <= best);
        best = partner.map_or(best, |(_, more)| best.max(released + more));
    }
    Ok(best)
}

day!(2022, 16, "Proboscidea Volcanium");
