//! Branch and bound: a route is dropped once even a hopeful guess at its future is too low.
//!
//! For two workers, take the best route and then the best among the valves that it leaves. In any
//! better pair the stronger route releases over half of that sum, so only such routes need a
//! partner. Where valves are close together there are too many of those, and one search moves both
//! workers. Where many routes are equally good the guess drops few, and the search gives up.

mod lanes;
mod search;
pub mod team;
mod volcano;

use std::cmp::Reverse;

use advent_algo::{Budget, OverBudget};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use search::Route;
pub use volcano::Volcano;

use crate::{ALONE, Scan, TOGETHER};

const MOST_STEPS: u64 = 30_000_000;
/// Past this many steps, pairing routes is slower than moving both workers in one search.
const MOST_TO_PAIR: u64 = 30_000;

type Result<T> = std::result::Result<T, OverBudget>;

/// The most that one worker releases.
pub fn alone(scan: &Scan) -> Result<u32> {
    let volcano = scan.tuned.get_or_init(|| Volcano::new(scan));
    Ok(volcano.best(volcano.start(ALONE))?.released)
}

/// The most that two workers release.
pub fn together(scan: &Scan) -> Result<u32> {
    let volcano = scan.tuned.get_or_init(|| Volcano::new(scan));
    let start = volcano.start(TOGETHER);
    let first = volcano.best(start)?;
    let second = volcano.best(Route { closed: first.closed, ..start })?;
    best_pair(volcano, start, first.released + second.released)
        .or_else(|_| team::most_released(volcano))
}

/// The most that a pair of routes releases, given one that releases `best`.
fn best_pair(volcano: &Volcano, start: Route, mut best: u32) -> Result<u32> {
    let (mut by_closed, mut budget) = (FxHashMap::default(), Budget::new(MOST_TO_PAIR));
    volcano.search(start, best / 2, &mut budget, |route| {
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
        volcano.search(Route { closed, ..start }, best - released, &mut budget, |partner| {
            best = released + partner.released;
            partner.released
        })?;
    }
    Ok(best)
}
