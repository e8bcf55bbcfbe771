//! # [Packet Scanners](https://adventofcode.com/2017/day/13)
//!
//! A packet crosses a firewall a layer a picosecond, while each layer's scanner sweeps to and fro.
//! Add up the severity of the layers that catch it, then find the shortest delay at which none
//! does.
//!
//! **A scanner is back at the top after a fixed period, so one remainder says whether it catches
//! the packet.** Nothing has to be moved, and the delays can be tried in turn.
//!
//! Techniques: modular arithmetic, brute force.
//!
//! Limits: at most 10,000 layers, whose depths and ranges fit 32 bits, and 100 million tests of a
//! delay against a scanner. The tuned solver needs far fewer tests, and so reaches longer delays.
//! Samples do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_algo::number::lcm;
use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::sequence::separated_pair;

const MOST_LAYERS: usize = 10_000;
const MOST_TESTS: u64 = 100_000_000;
const ALWAYS_CAUGHT: &str = "the packet is caught at every delay";

/// A layer that has a scanner.
pub struct Layer {
    depth: u64,
    range: u64,
}

impl Layer {
    /// The time that the scanner takes to go down and come back.
    fn period(&self) -> u64 {
        (2 * (self.range - 1)).max(1)
    }

    fn catches(&self, delay: u64) -> bool {
        (delay % self.period() + self.depth).is_multiple_of(self.period())
    }
}

/// The first of the `delays` at which none of the `layers` catches the packet.
fn first_safe(delays: impl Iterator<Item = u64>, layers: &[&Layer]) -> Result<Option<u64>> {
    let mut tests = Budget::new(MOST_TESTS).counting("tests of a delay against a scanner");
    for delay in delays {
        match layers.iter().position(|layer| layer.catches(delay)) {
            Some(passed) => tests.spend(passed as u64 + 1)?,
            None => return Ok(Some(delay)),
        }
    }
    Ok(None)
}

/// Reads each layer's depth and range.
#[aoc_generator(day13)]
pub fn parse(input: &str) -> Result<Vec<Layer>> {
    let layer = separated_pair(number::<u32>, literal(": "), number_in(1..=u32::MAX.into()))
        .map(|(depth, range)| Layer { depth: depth.into(), range });
    let layers = parse_all(lines(layer), input)?;
    ensure!(layers.len() <= MOST_LAYERS, "there are over {MOST_LAYERS} layers");
    match layers.iter().enumerate().duplicates_by(|(_, layer)| layer.depth).next() {
        Some((index, _)) => Err(Error::new("this depth has a scanner already").at(index + 1, 1)),
        None => Ok(layers),
    }
}

/// The severity of a trip with no delay.
#[aoc(day13, part1)]
pub fn part1(layers: &[Layer]) -> u128 {
    let severity = |layer: &Layer| u128::from(layer.depth * layer.range);
    layers.iter().filter(|layer| layer.catches(0)).map(severity).sum()
}

/// The shortest delay at which the packet is not caught.
#[aoc(day13, part2, plain)]
pub fn part2_plain(layers: &[Layer]) -> Result<u64> {
    // After the common period, every scanner is where it began and no delay is new.
    let period = lcm(layers.iter().map(Layer::period)).unwrap_or(u64::MAX);
    // The quickest scanners catch the most, so they are asked first.
    let layers = layers.iter().sorted_by_key(|layer| layer.range).collect_vec();
    Ok(first_safe(0..period, &layers)?.ok_or(ALWAYS_CAUGHT)?)
}

/// Part 2, tuned.
#[aoc(day13, part2)]
pub fn part2(layers: &[Layer]) -> Result<u64> {
    fast::shortest_delay(layers)
}

day!(
    2017, 13, "Packet Scanners",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
