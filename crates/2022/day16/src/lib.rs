//! # [Proboscidea Volcanium](https://adventofcode.com/2022/day/16)
//!
//! Valves release pressure from the minute that they are opened. How much can we release alone in
//! 30 minutes, and with an elephant in 26?
//!
//! **Go straight from one working valve to the next, and note the most that each set of opened
//! valves can release. Two workers take two sets that share no valve.**
//!
//! Techniques: dynamic programming, bit sets, breadth-first search, branch and bound, vector code.
//!
//! Limits: 10,000 valves, with rates that fit 16 bits. Real inputs have 15 working valves, and 15
//! are solved however they are laid out. With 16 to 64 it depends on the layout: the search is
//! refused past 4,000,000 states or 600,000,000 pairs of sets, as it may be for 26 valves that are
//! close together. Samples grow only in their broken valves.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::mem;

use advent_algo::{Budget, Names, ones, search};
use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::branch::alt;
use nom::sequence::preceded;
use rustc_hash::FxHashMap;

const ALONE: u32 = 30;
const TOGETHER: u32 = 26;

const MOST_VALVES: usize = 10_000;
const MOST_WORKING: usize = Valves::BITS as usize;
/// Fifteen working valves make under 3,700,000 states, and under 537,000,000 pairs of sets.
const MOST_STATES: u64 = 4_000_000;
const MOST_PAIRS: u64 = 600_000_000;

/// A set of working valves, with a bit for each.
type Valves = u64;

/// The valves, numbered in the order of their lines.
pub struct Scan {
    rates: Vec<u32>,
    tunnels: Vec<Vec<usize>>,
    start: usize,
    /// The valves whose rate is not 0. A valve's place in this list is its bit in a set.
    working: Vec<usize>,
    tuned: OnceCell<fast::Volcano>,
}

impl Scan {
    /// The minutes that it takes to walk to each working valve and open it, if it can be reached.
    fn delays_from(&self, valve: usize) -> Vec<Option<u32>> {
        let steps: FxHashMap<usize, u64> =
            search::spread([valve], |&here| self.tunnels[here].iter().copied()).collect();
        self.working.iter().map(|goal| Some(*steps.get(goal)? as u32 + 1)).collect()
    }

    /// Each set of valves that one worker can open in time, with the most that it then releases.
    fn best_by_set(&self, minutes: u32) -> Result<FxHashMap<Valves, u32>> {
        let places = self.working.iter().chain([&self.start]);
        let delays: FxHashMap<_, _> = places.map(|&at| (at, self.delays_from(at))).collect();
        let all: Valves = (0..self.working.len()).map(|bit| 1 << bit).sum();
        let mut budget = Budget::new(MOST_STATES).counting("states");
        let mut best = FxHashMap::default();

        // For each count of minutes left, the most released by a worker's place and opened valves.
        let mut states = vec![FxHashMap::<(usize, Valves), u32>::default(); minutes as usize + 1];
        states[minutes as usize].insert((self.start, 0), 0);
        for left in (1..=minutes).rev() {
            for ((at, opened), released) in mem::take(&mut states[left as usize]) {
                raise(best.entry(opened).or_insert(0), released);
                for bit in ones(all & !opened) {
                    let Some(delay) = delays[&at][bit].filter(|&it| it < left) else { continue };
                    let (valve, running) = (self.working[bit], left - delay);
                    let most =
                        states[running as usize].entry((valve, opened | 1 << bit)).or_insert(0);
                    // Every valve releases something, so only a new state has 0.
                    budget.spend((*most == 0).into())?;
                    raise(most, released + running * self.rates[valve]);
                }
            }
        }
        Ok(best)
    }
}

fn raise(most: &mut u32, other: u32) {
    *most = other.max(*most);
}

fn valve(input: &str) -> Parsed<'_, (&str, u16, Vec<&str>)> {
    let lead = alt((literal("; tunnels lead to valves "), literal("; tunnel leads to valve ")));
    (
        preceded(literal("Valve "), word),
        preceded(literal(" has flow rate="), number),
        preceded(context("`; tunnels lead to valves `", lead), separated(", ", word)),
    )
        .parse(input)
}

/// Reads one valve a line.
#[aoc_generator(day16)]
pub fn parse(input: &str) -> Result<Scan> {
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
    let start = find(&"AA")?;
    let rates = valves.iter().map(|&(_, rate, _)| u32::from(rate)).collect_vec();
    let working = rates.iter().positions(|&rate| rate > 0).collect_vec();
    ensure!(working.len() <= MOST_WORKING, "the limit is {MOST_WORKING} working valves");
    Ok(Scan { rates, tunnels, start, working, tuned: OnceCell::new() })
}

/// The most pressure that one worker can release.
#[aoc(day16, part1, plain)]
pub fn part1_plain(scan: &Scan) -> Result<u32> {
    Ok(scan.best_by_set(ALONE)?.into_values().fold(0, u32::max))
}

/// The most pressure that two workers can release.
#[aoc(day16, part2, plain)]
pub fn part2_plain(scan: &Scan) -> Result<u32> {
    let mut sets = scan.best_by_set(TOGETHER)?.into_iter().collect_vec();
    sets.sort_unstable_by_key(|&(_, released)| Reverse(released));
    let mut budget = Budget::new(MOST_PAIRS).counting("pairs of sets");
    let mut best = 0;
    for (index, &(ours, our_share)) in sets.iter().enumerate() {
        for &(theirs, their_share) in &sets[index..] {
            // The sets after this one release no more than it does.
            if our_share + their_share <= best {
                break;
            }
            budget.spend(1)?;
            if ours & theirs == 0 {
                best = our_share + their_share;
            }
        }
    }
    Ok(best)
}

/// Part 1, tuned.
#[aoc(day16, part1)]
pub fn part1(scan: &Scan) -> Result<u32> {
    fast::alone(scan).or_else(|_| part1_plain(scan))
}

/// Part 2, tuned.
#[aoc(day16, part2)]
pub fn part2(scan: &Scan) -> Result<u32> {
    fast::together(scan).or_else(|_| part2_plain(scan))
}

day!(
    2022, 16, "Proboscidea Volcanium",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
