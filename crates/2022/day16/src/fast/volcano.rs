//! The scan, reduced to the delays between its working valves.

use std::cmp::Reverse;
use std::collections::VecDeque;

use itertools::Itertools;

use super::lanes;
use crate::{ALONE, Scan, Valves};

/// The valves that work, fastest first.
pub struct Volcano {
    pub(super) rates: Vec<u32>,
    /// The minutes to walk to a valve and open it, from each valve and, last, from the start.
    pub(super) delays: Vec<Vec<u32>>,
    /// For each of those places and each count of minutes, the valves that are worth walking to.
    pub(super) in_reach: Vec<[Valves; ALONE as usize + 1]>,
    /// The least delay between two valves.
    pub(super) least_delay: u32,
    /// The rates and delays again, laid out for `lanes`.
    pub(super) batches: Vec<lanes::Batch>,
}

impl Volcano {
    pub fn new(scan: &Scan) -> Self {
        let mut working = scan.working.clone();
        working.sort_by_key(|&valve| Reverse(scan.rates[valve]));
        let row = |&from| {
            let delays = delays_from(from, &scan.tunnels);
            working.iter().map(|&valve| delays[valve]).collect_vec()
        };
        let delays = working.iter().chain([&scan.start]).map(row).collect_vec();
        // Only a valve's delay to itself is 1.
        let between = delays[..working.len()].iter().flatten().copied().filter(|&delay| delay > 1);
        let least_delay = between.fold(ALONE, u32::min);
        let in_reach = delays.iter().map(|row| in_reach(row)).collect();
        let rates = working.iter().map(|&valve| scan.rates[valve]).collect_vec();
        Self { batches: lanes::batches(&rates, &delays), rates, delays, in_reach, least_delay }
    }
}

/// The minutes to reach and open each valve. One that is too far takes all the time there is.
fn delays_from(start: usize, tunnels: &[Vec<usize>]) -> Vec<u32> {
    let mut delays = vec![ALONE; tunnels.len()];
    let mut queue = VecDeque::from([start]);
    delays[start] = 1;
    while let Some(here) = queue.pop_front() {
        for &next in &tunnels[here] {
            if delays[here] + 1 < delays[next] {
                delays[next] = delays[here] + 1;
                queue.push_back(next);
            }
        }
    }
    delays
}

/// For each count of minutes, the valves whose delay is less.
fn in_reach(delays: &[u32]) -> [Valves; ALONE as usize + 1] {
    let mut by_delay = [0; ALONE as usize + 1];
    for (valve, &delay) in delays.iter().enumerate() {
        by_delay[delay as usize] |= 1 << valve;
    }
    let mut nearer = 0;
    by_delay.map(|valves| {
        nearer |= valves;
        nearer ^ valves
    })
}
