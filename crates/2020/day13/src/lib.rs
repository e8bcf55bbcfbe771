//! # [Shuttle Search](https://adventofcode.com/2020/day/13)
//!
//! Each bus leaves at every multiple of its ID. Part 1 wants the next one to leave. Part 2 wants the
//! first time from which each bus leaves as many minutes later as its place in the list.
//!
//! The times that suit the buses so far recur with some period. The next bus picks out every so
//! many of them, and the first comes from a modular inverse: the Chinese remainder theorem, a bus at
//! a time. Nothing is searched for, and the IDs need not be prime or even coprime.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use itertools::Itertools;

/// When we reach the stop, and the buses in service.
pub struct Notes {
    arrival: u64,
    buses: Vec<Bus>,
}

#[derive(Clone, Copy)]
struct Bus {
    id: u64,
    place: u64,
}

impl Bus {
    fn wait_from(self, time: u64) -> u64 {
        (self.id - time % self.id) % self.id
    }
}

/// The greatest common divisor, and what to multiply `value` by to get it modulo `modulus`.
fn divisor_and_inverse(value: u64, modulus: u64) -> (u64, u64) {
    let (mut larger, mut smaller) = ((modulus as i64, 0), (value as i64, 1));
    while smaller.0 != 0 {
        let times = larger.0 / smaller.0;
        (larger, smaller) = (smaller, (larger.0 - times * smaller.0, larger.1 - times * smaller.1));
    }
    (larger.0 as u64, larger.1.rem_euclid(modulus as i64) as u64)
}

#[inline(always)]
fn slot(input: &str) -> Parsed<'_, Option<u32>> {
    match input.strip_prefix('x') {
        Some(rest) => Ok((rest, None)),
        None => context("a bus ID or `x`", number_in(1..=u32::MAX)).map(Some).parse(input),
    }
}

/// Reads the time of arrival, then a line of IDs with `x` for each bus out of service.
#[aoc_generator(day13)]
pub fn parse(input: &str) -> Result<Notes> {
    let (arrival, (), slots) = parse_all((number, newline, separated(",", slot)), input)?;
    let buses = (0..)
        .zip(slots)
        .filter_map(|(place, id)| Some(Bus { id: id?.into(), place }))
        .collect_vec();
    ensure!(!buses.is_empty(), "no bus is in service");
    Ok(Notes { arrival, buses })
}

/// The ID of the next bus times the wait for it.
#[aoc(day13, part1)]
pub fn part1(notes: &Notes) -> Result<u64> {
    let waits = notes.buses.iter().map(|bus| (bus.wait_from(notes.arrival), bus.id));
    let next = waits.min_set_by_key(|&(wait, _)| wait);
    let product = next.iter().map(|(wait, id)| wait * id).all_equal_value();
    product.map_err(|_| Error::new("several buses are the next to leave"))
}

/// The first time from which each bus leaves as many minutes later as its place in the list.
#[aoc(day13, part2)]
pub fn part2(notes: &Notes) -> Result<u128> {
    let (mut first, mut period) = (0_u128, 1_u128);
    for &bus in &notes.buses {
        let reduce = |time: u128| (time % u128::from(bus.id)) as u64;
        let wait = bus.wait_from(reduce(first) + bus.place);
        let (divisor, inverse) = divisor_and_inverse(reduce(period), bus.id);
        ensure!(
            wait.is_multiple_of(divisor),
            "bus {} never leaves in step with those before it",
            bus.id
        );
        let cycle = bus.id / divisor;
        let Some(longer_period) = period.checked_mul(cycle.into()) else {
            bail!("the timetable's period needs over 128 bits");
        };
        first += period * u128::from(wait / divisor * inverse % cycle);
        period = longer_period;
    }
    Ok(first)
}

day!(2020, 13, "Shuttle Search");
