//! # [Reactor](https://adventofcode.com/2025/day/11)
//!
//! Devices feed one another. Count the paths from `you` to `out`, and then those from `svr` to
//! `out` that pass both `dac` and `fft`.
//!
//! **A device's paths are the sum of those of the devices that it feeds. Remember each count, by
//! the device and the stops that are still to be passed.**
//!
//! Techniques: dynamic programming, recursion, graphs, topological order.
//!
//! Limits: counts fit 128 bits. A loop is an error only if it would make the count endless. The
//! plain solver follows paths of up to 1,000 devices.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_algo::Graph;
use advent_puzzle::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashSet};

const STOPS: [&str; 2] = ["dac", "fft"];
/// The count calls itself for each device of a path, so this bounds the stack.
const LONGEST_PATH: usize = 1000;

struct Device<'a> {
    name: &'a str,
    outputs: Vec<&'a str>,
}

/// The devices that feed others.
pub struct Rack<'a> {
    devices: Vec<Device<'a>>,
    tuned: OnceCell<fast::Counts>,
}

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

impl Rack<'_> {
    /// An edge from each device to those that it feeds.
    fn cables(&self) -> Graph {
        let mut cables = Graph::new();
        for Device { name, outputs } in &self.devices {
            for output in outputs {
                cables.add_edge(name, output, ());
            }
        }
        cables
    }

    /// The paths from `start` to `out` that pass all the `stops`, in any order.
    fn paths(&self, start: &str, stops: &[&str]) -> Result<u128> {
        let cables = &self.cables();
        let find = |name: &str| {
            cables.node(name).ok_or_else(|| Error::new(format!("there is no device `{name}`")))
        };
        let (start, out) = (find(start)?, find("out")?);
        let stops = stops.iter().map(|stop| find(stop)).collect::<Result<Vec<_>>>()?;
        let sets = 1 << stops.len();
        let paths = vec![vec![Paths::Unknown; cables.nodes().len()]; sets];
        Counter { cables, out, stops, paths }.count(start, sets - 1, 1)
    }
}

/// Reads one device a line, with those that it feeds.
#[aoc_generator(day11)]
pub fn parse(input: &str) -> Result<Rack<'_>> {
    let device = (word, literal(": "), separated(" ", word));
    let devices =
        parse_all(lines(device.map(|(name, _, outputs)| Device { name, outputs })), input)?;
    let mut listed = FxHashSet::with_capacity_and_hasher(devices.len(), FxBuildHasher);
    if let Some(&Device { name, .. }) = devices.iter().find(|device| !listed.insert(device.name)) {
        return Err(Error::new(format!("`{name:.40}` is listed twice")).at_fragment(input, name));
    }
    Ok(Rack { devices, tuned: OnceCell::new() })
}

/// How many paths lead from `you` to `out`.
#[aoc(day11, part1, plain)]
pub fn part1_plain(rack: &Rack<'_>) -> Result<u128> {
    rack.paths("you", &[])
}

/// How many paths from `svr` to `out` pass both `dac` and `fft`.
#[aoc(day11, part2, plain)]
pub fn part2_plain(rack: &Rack<'_>) -> Result<u128> {
    rack.paths("svr", &STOPS)
}

/// Part 1, tuned.
#[aoc(day11, part1)]
pub fn part1(rack: &Rack<'_>) -> Result<u128> {
    let counts = rack.tuned.get_or_init(|| fast::Counts::new(&rack.devices));
    counts.part1().map_or_else(|| part1_plain(rack), Ok)
}

/// Part 2, tuned.
#[aoc(day11, part2)]
pub fn part2(rack: &Rack<'_>) -> Result<u128> {
    let counts = rack.tuned.get_or_init(|| fast::Counts::new(&rack.devices));
    counts.part2().map_or_else(|| part2_plain(rack), Ok)
}

day!(
    2025, 11, "Reactor",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
