//! # [Proboscidea Volcanium](https://adventofcode.com/2022/day/16)
//!
//! Valves release pressure from the minute that they are opened. How much can we release alone in
//! 30 minutes, and with an elephant in 26?
//!
//! **Search the orders in which to open the working valves, and drop a route once even a hopeful
//! guess at its future is too low.** For two workers, take the best route and then the best among
//! the valves that it leaves. In any better pair both routes beat that second one, since neither
//! beats the first, so only such routes need pairing.
//!
//! Techniques: branch and bound, bit sets, breadth-first search.
//!
//! Limits: 10,000 valves, of which 64 may work, with rates that fit 16 bits. A search may take
//! 20,000,000 steps, and the pairing 1,000,000,000. Samples grow only in their broken valves.

mod sample;
mod scan;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use advent_algo::ones;
use advent_puzzle::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashMap;

const ALONE: u32 = 30;
const TOGETHER: u32 = 26;
const MOST_STEPS: u32 = 20_000_000;
const MOST_PAIRS: usize = 1_000_000_000;

/// A bit for each working valve.
type Valves = u64;

/// The valves that work, fastest first.
pub struct Volcano {
    rates: Vec<u32>,
    /// The minutes to walk to a valve and open it, from each valve and, last, from the start.
    delays: Vec<Vec<u32>>,
    /// The least delay between two valves.
    least_delay: u32,
}

#[derive(Clone, Copy)]
struct Route {
    at: usize,
    minutes: u32,
    closed: Valves,
    released: u32,
}

/// Hands `found` each route that releases more than `floor`. It returns the new floor.
struct Search<'a, F> {
    volcano: &'a Volcano,
    floor: u32,
    steps: u32,
    found: F,
}

impl<F: FnMut(Route) -> u32> Search<'_, F> {
    fn extend(&mut self, route: Route) -> Result<()> {
        let Volcano { rates, delays, least_delay } = self.volcano;
        self.steps += 1;
        ensure!(self.steps <= MOST_STEPS, "the search passes its limit of {MOST_STEPS} steps");
        if route.released > self.floor {
            self.floor = (self.found)(route);
        }
        let delays = &delays[route.at];
        let (mut in_reach, mut soonest) = (0, route.minutes);
        for valve in ones(route.closed) {
            in_reach |= Valves::from(delays[valve] < route.minutes) << valve;
            soonest = soonest.min(delays[valve]);
        }
        // At best the fastest valves come first, each as soon as any can.
        let (mut hope, mut minutes) = (route.released, route.minutes - soonest);
        for valve in ones(in_reach) {
            hope += rates[valve] * minutes;
            minutes = minutes.saturating_sub(*least_delay);
        }
        for at in ones(in_reach) {
            if hope <= self.floor {
                break;
            }
            let minutes = route.minutes - delays[at];
            let released = route.released + rates[at] * minutes;
            self.extend(Route { at, minutes, closed: route.closed ^ 1 << at, released })?;
        }
        Ok(())
    }
}

impl Volcano {
    fn start(&self, minutes: u32) -> Route {
        let closed = (0..self.rates.len()).map(|valve| 1 << valve).sum();
        Route { at: self.rates.len(), minutes, closed, released: 0 }
    }

    fn search(&self, start: Route, floor: u32, found: impl FnMut(Route) -> u32) -> Result<()> {
        Search { volcano: self, floor, steps: 0, found }.extend(start)
    }

    fn best(&self, start: Route) -> Result<Route> {
        let mut best = start;
        self.search(start, 0, |route| {
            best = route;
            route.released
        })?;
        Ok(best)
    }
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
    volcano.search(start, second.released, |route| {
        let most = by_opened.entry(start.closed ^ route.closed).or_insert(0);
        *most = route.released.max(*most);
        second.released
    })?;
    let routes =
        by_opened.into_iter().sorted_unstable_by_key(|&(_, most)| Reverse(most)).collect_vec();
    let (mut best, mut pairs) = (first.released + second.released, 0);
    for (index, &(ours, released)) in routes.iter().enumerate() {
        let mut partners = routes[index + 1..].iter().inspect(|_| pairs += 1);
        // The rest of the list can do no better than the first partner that fits or falls short.
        let partner =
            partners.find(|&&(theirs, more)| ours & theirs == 0 || released + more <= best);
        best = partner.map_or(best, |(_, more)| best.max(released + more));
        ensure!(pairs <= MOST_PAIRS, "the pairing passes its limit of {MOST_PAIRS} steps");
    }
    Ok(best)
}

day!(2022, 16, "Proboscidea Volcanium");
