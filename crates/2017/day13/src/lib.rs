//! # [Packet Scanners](https://adventofcode.com/2017/day/13)
//!
//! A packet crosses a firewall a layer a picosecond, while each layer's scanner sweeps to and fro.
//! Add up the severity of the layers that catch it, then find the shortest delay at which none
//! does.
//!
//! **Each scanner forbids one remainder of the delay, so sieve the remainders of their common
//! period.** Scanners join the sieve from the quickest up, which keeps the survivors few. If they
//! grow too many all the same, the delays that they stand for are tried in turn on the other
//! scanners.
//!
//! Techniques: modular arithmetic.
//!
//! Limits: at most 10,000 layers, whose depths and ranges fit 32 bits, and 100 million tests of a
//! delay against a scanner. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::number::lcm;
use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::sequence::separated_pair;

const MOST_LAYERS: usize = 10_000;
const LARGEST_SIEVE: u64 = 10_000;
const MOST_TESTS: usize = 100_000_000;

/// A layer that has a scanner.
pub struct Layer {
    depth: u64,
    range: u64,
}

impl Layer {
    fn period(&self) -> u64 {
        (2 * (self.range - 1)).max(1)
    }

    fn catches(&self, delay: u64) -> bool {
        (delay % self.period() + self.depth).is_multiple_of(self.period())
    }
}

/// The delays that pass some layers, as remainders of their common period, in order.
struct Sieve {
    period: u64,
    delays: Vec<u64>,
}

impl Sieve {
    fn laps(&self, laps: u64) -> impl Iterator<Item = u64> {
        (0..laps)
            .flat_map(move |lap| self.delays.iter().map(move |delay| lap * self.period + delay))
    }

    /// `None` if the sieve would grow too large.
    fn with(&self, layer: &Layer) -> Option<Self> {
        let period = lcm([self.period, layer.period()])?;
        let laps = period / self.period;
        let delays = self.laps(laps).filter(|&delay| !layer.catches(delay));
        let size = laps.saturating_mul(self.delays.len().max(1) as u64);
        (size <= LARGEST_SIEVE).then(|| Self { period, delays: delays.collect() })
    }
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
#[aoc(day13, part2)]
pub fn part2(layers: &[Layer]) -> Result<u64> {
    let (mut sieve, mut others) = (Sieve { period: 1, delays: vec![0] }, Vec::new());
    for layer in layers.iter().sorted_by_key(|layer| layer.range) {
        match sieve.with(layer) {
            Some(finer) => sieve = finer,
            None => others.push(layer),
        }
        ensure!(!sieve.delays.is_empty(), "the packet is caught at every delay");
    }
    let mut tests = 0;
    for delay in sieve.laps(u64::MAX / sieve.period) {
        let Some(passed) = others.iter().position(|layer| layer.catches(delay)) else {
            return Ok(delay);
        };
        tests += passed + 1;
        ensure!(tests <= MOST_TESTS, "no delay up to {delay} is safe, after {MOST_TESTS} tests");
    }
    bail!("no safe delay was found within 64 bits")
}

day!(2017, 13, "Packet Scanners");
