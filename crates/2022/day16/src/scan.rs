//! Reading the scan, and reducing its tunnels to the delays between working valves.

use std::cmp::Reverse;
use std::collections::VecDeque;

use advent_algo::Names;
use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::branch::alt;
use nom::sequence::preceded;

use crate::{ALONE, Valves, Volcano, lanes};

const START: &str = "AA";
const MOST_VALVES: usize = 10_000;
const MOST_WORKING: usize = Valves::BITS as usize;

fn valve(input: &str) -> Parsed<'_, (&str, u16, Vec<&str>)> {
    let lead = alt((literal("; tunnels lead to valves "), literal("; tunnel leads to valve ")));
    (
        preceded(literal("Valve "), word),
        preceded(literal(" has flow rate="), number),
        preceded(context("`; tunnels lead to valves `", lead), separated(", ", word)),
    )
        .parse(input)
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

pub fn read(input: &str) -> Result<Volcano> {
    let valves = parse_all(lines(valve), input)?;
    ensure!(valves.len() <= MOST_VALVES, "the limit is {MOST_VALVES} valves");
    let fault =
        |name, what| Error::new(format!("valve `{name:.40}` {what}")).at_fragment(input, name);
    let mut names = Names::with_capacity(valves.len());
    for (index, &(name, ..)) in valves.iter().enumerate() {
        if names.intern(name) != index {
            return Err(fault(name, "is described twice"));
        }
    }
    let find = |&name| names.get(&name).ok_or_else(|| fault(name, "is not described"));
    let tunnels: Vec<Vec<_>> =
        valves.iter().map(|(.., exits)| exits.iter().map(find).collect()).try_collect()?;
    let start = find(&START)?;

    let rate = |valve: usize| u32::from(valves[valve].1);
    let mut working = (0..valves.len()).filter(|&valve| rate(valve) > 0).collect_vec();
    ensure!(working.len() <= MOST_WORKING, "the limit is {MOST_WORKING} working valves");
    working.sort_by_key(|&valve| Reverse(rate(valve)));
    let row = |&from| {
        let delays = delays_from(from, &tunnels);
        working.iter().map(|&valve| delays[valve]).collect_vec()
    };
    let delays = working.iter().chain([&start]).map(row).collect_vec();
    // Only a valve's delay to itself is 1.
    let between = delays[..working.len()].iter().flatten().copied().filter(|&delay| delay > 1);
    let least_delay = between.fold(ALONE, u32::min);
    let in_reach = delays.iter().map(|row| in_reach(row)).collect();
    let rates = working.into_iter().map(rate).collect_vec();
    Ok(Volcano { batches: lanes::batches(&rates, &delays), rates, delays, in_reach, least_delay })
}
