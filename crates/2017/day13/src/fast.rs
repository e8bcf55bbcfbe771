//! Each scanner forbids one remainder of the delay, so sieve the remainders of their common period.
//!
//! Scanners join the sieve from the quickest up, which keeps the survivors few. If they grow too
//! many all the same, the delays that they stand for are tried in turn on the other scanners.

use advent_algo::number::lcm;
use advent_puzzle::prelude::*;
use itertools::Itertools;

use crate::{ALWAYS_CAUGHT, Layer, first_safe};

const LARGEST_SIEVE: u64 = 10_000;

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

pub fn shortest_delay(layers: &[Layer]) -> Result<u64> {
    let (mut sieve, mut others) = (Sieve { period: 1, delays: vec![0] }, Vec::new());
    for layer in layers.iter().sorted_by_key(|layer| layer.range) {
        match sieve.with(layer) {
            Some(finer) => sieve = finer,
            None => others.push(layer),
        }
        ensure!(!sieve.delays.is_empty(), "{ALWAYS_CAUGHT}");
    }
    let delay = first_safe(sieve.laps(u64::MAX / sieve.period), &others)?;
    Ok(delay.ok_or("no safe delay was found within 64 bits")?)
}
