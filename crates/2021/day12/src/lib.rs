//! # [Passage Pathing](https://adventofcode.com/2021/day/12)
//!
//! Count the paths from `start` to `end` that visit no small cave twice, and then those that may
//! visit one of them twice.
//!
//! **How a path can go on depends only on where it is, which small caves it has seen, and whether
//! it may still repeat one.** So a recursive search remembers its count for each such state.
//!
//! Techniques: depth-first search, dynamic programming, bit sets, graphs.
//!
//! Limits: up to 62 small caves, 5 million states and 200 million steps, which is enough for 17
//! small caves that are all joined. Counts fit 128 bits. No two big caves may be joined.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::{Budget, Graph};
use advent_puzzle::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashMap;

/// With `start` and `end`, they fill a set of 64 bits.
const MOST_SMALL_CAVES: usize = 62;
const MOST_STATES: usize = 5_000_000;
const MOST_STEPS: u64 = 200_000_000;
const START: usize = 0;
const END: usize = 1;

/// The caves and their passages. The small caves are numbered first.
pub struct Caves {
    passages: Graph,
    small: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    at: usize,
    /// A bit for each small cave that has been visited.
    seen: u64,
    may_repeat: bool,
}

impl Caves {
    /// The state after stepping into `cave`, if that is allowed.
    fn enter(&self, state: State, cave: usize) -> Option<State> {
        let moved = State { at: cave, ..state };
        if cave >= self.small {
            Some(moved)
        } else if state.seen & (1 << cave) == 0 {
            Some(State { seen: state.seen | (1 << cave), ..moved })
        } else {
            (state.may_repeat && cave != START).then_some(State { may_repeat: false, ..moved })
        }
    }

    fn paths_from(
        &self,
        state: State,
        known: &mut FxHashMap<State, u128>,
        budget: &mut Budget,
    ) -> Result<u128> {
        if state.at == END {
            return Ok(1);
        }
        if let Some(&paths) = known.get(&state) {
            return Ok(paths);
        }
        let mut paths = 0_u128;
        for cave in self.passages.neighbours(state.at) {
            budget.spend(1)?;
            if let Some(next) = self.enter(state, cave) {
                let sum = paths.checked_add(self.paths_from(next, known, budget)?);
                paths = sum.ok_or("the number of paths does not fit in 128 bits")?;
            }
        }
        ensure!(known.len() < MOST_STATES, "counting the paths takes over {MOST_STATES} states");
        known.insert(state, paths);
        Ok(paths)
    }

    fn paths(&self, may_repeat: bool) -> Result<u128> {
        let start = State { at: START, seen: 1 << START, may_repeat };
        self.paths_from(start, &mut FxHashMap::default(), &mut Budget::new(MOST_STEPS))
    }
}

fn is_big(cave: &str) -> bool {
    cave.bytes().all(|letter| letter.is_ascii_uppercase())
}

fn cave(input: &str) -> Parsed<'_, &str> {
    let (rest, name) = context("a cave's name", word).parse(input)?;
    if !is_big(name) && name.bytes().any(|letter| letter.is_ascii_uppercase()) {
        return Err(reject(input, "a cave's name must be all capitals or all small letters"));
    }
    Ok((rest, name))
}

fn passage(input: &str) -> Parsed<'_, [&str; 2]> {
    let (rest, (a, _, b)) = (cave, literal("-"), cave).parse(input)?;
    if is_big(a) && is_big(b) {
        return Err(reject(
            input,
            "two big caves are joined, so a path could go to and fro forever",
        ));
    }
    Ok((rest, [a, b]))
}

/// Reads one passage a line.
#[aoc_generator(day12)]
pub fn parse(input: &str) -> Result<Caves> {
    let (listed, mut passages) = (parse_all(lines(passage), input)?, Graph::new());
    for name in ["start", "end"] {
        ensure!(listed.as_flattened().contains(&name), "no passage leads to `{name}`");
        passages.add_node(name);
    }
    for &name in listed.as_flattened().iter().filter(|name| !is_big(name)) {
        if passages.add_node(name) > END + MOST_SMALL_CAVES {
            let message = format!("there may be at most {MOST_SMALL_CAVES} small caves");
            return Err(Error::new(message).at_fragment(input, name));
        }
    }
    let small = passages.nodes().len();
    for (from, to) in listed.into_iter().flat_map(|[a, b]| [(a, b), (b, a)]).unique() {
        passages.add_edge(from, to, ());
    }
    Ok(Caves { passages, small })
}

/// The paths that visit no small cave twice.
#[aoc(day12, part1)]
pub fn part1(caves: &Caves) -> Result<u128> {
    caves.paths(false)
}

/// The paths that visit at most one small cave twice.
#[aoc(day12, part2)]
pub fn part2(caves: &Caves) -> Result<u128> {
    caves.paths(true)
}

day!(
    2021, 12, "Passage Pathing",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
