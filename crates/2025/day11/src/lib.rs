//! # [Reactor](https://adventofcode.com/2025/day/11)
//!
//! Devices feed one another. Count the paths from `you` to `out`, and then those from `svr` to
//! `out` that pass both `dac` and `fft`.
//!
//! **A device's paths are the sum of those of the devices that it feeds. Remember each count, by
//! the device and the stops that are still to be passed.**
//!
//! Techniques: dynamic programming, recursion, graphs.
//!
//! Limits: counts fit 128 bits, and a path has up to 1,000 devices. A loop is an error only if it
//! would make the count endless.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Graph;
use advent_puzzle::prelude::*;

/// The count calls itself for each device of a path, so this bounds the stack.
const LONGEST_PATH: usize = 1000;

/// The devices, with an edge from each to those that it feeds.
pub struct Rack(Graph);

/// What is known of the paths from a device.
#[derive(Clone, Copy, PartialEq)]
enum Paths {
    Unknown,
    BeingCounted,
    /// They are being counted, and one of them has come back here.
    Looping,
    Known(u128),
}

struct Counter<'a> {
    cables: &'a Graph,
    out: usize,
    stops: Vec<usize>,
    /// By the stops that are missing, and then by device.
    paths: Vec<Vec<Paths>>,
}

impl Counter<'_> {
    /// The paths from `device` to `out` that pass every stop whose bit is set in `missing`.
    fn count(&mut self, device: usize, mut missing: usize, length: usize) -> Result<u128> {
        ensure!(length <= LONGEST_PATH, "a path has more than {LONGEST_PATH} devices");
        if let Some(stop) = self.stops.iter().position(|&stop| stop == device) {
            missing &= !(1 << stop);
        }
        if device == self.out {
            return Ok((missing == 0).into());
        }
        match self.paths[missing][device] {
            Paths::Known(count) => return Ok(count),
            Paths::Unknown => self.paths[missing][device] = Paths::BeingCounted,
            Paths::BeingCounted | Paths::Looping => {
                self.paths[missing][device] = Paths::Looping;
                return Ok(0);
            }
        }
        let mut total: u128 = 0;
        for next in self.cables.neighbours(device) {
            let more = self.count(next, missing, length + 1)?;
            total = total.checked_add(more).ok_or("the number of paths outgrows 128 bits")?;
        }
        ensure!(
            total == 0 || self.paths[missing][device] != Paths::Looping,
            "a loop through `{:.40}` makes the number of paths endless",
            self.cables.name(device)
        );
        self.paths[missing][device] = Paths::Known(total);
        Ok(total)
    }
}

impl Rack {
    fn device(&self, name: &str) -> Result<usize> {
        self.0.node(name).ok_or_else(|| Error::new(format!("there is no device `{name}`")))
    }

    /// The paths from `start` to `out` that pass all the `stops`, in any order.
    fn paths(&self, start: &str, stops: &[&str]) -> Result<u128> {
        let (start, out) = (self.device(start)?, self.device("out")?);
        let stops = stops.iter().map(|stop| self.device(stop)).collect::<Result<Vec<_>>>()?;
        let sets = 1 << stops.len();
        let paths = vec![vec![Paths::Unknown; self.0.nodes().len()]; sets];
        Counter { cables: &self.0, out, stops, paths }.count(start, sets - 1, 1)
    }
}

/// Reads one device a line, with those that it feeds.
#[aoc_generator(day11)]
pub fn parse(input: &str) -> Result<Rack> {
    let mut cables = Graph::new();
    for (name, _, fed) in parse_all(lines((word, literal(": "), separated(" ", word))), input)? {
        let device = cables.add_node(name);
        if !cables.edges(device).is_empty() {
            return Err(
                Error::new(format!("`{name:.40}` is listed twice")).at_fragment(input, name)
            );
        }
        for next in fed {
            cables.add_edge(name, next, ());
        }
    }
    Ok(Rack(cables))
}

/// How many paths lead from `you` to `out`.
#[aoc(day11, part1)]
pub fn part1(rack: &Rack) -> Result<u128> {
    rack.paths("you", &[])
}

/// How many paths from `svr` to `out` pass both `dac` and `fft`.
#[aoc(day11, part2)]
pub fn part2(rack: &Rack) -> Result<u128> {
    rack.paths("svr", &["dac", "fft"])
}

day!(
    2025, 11, "Reactor",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
