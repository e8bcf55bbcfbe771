//! # [Shuttle Search](https://adventofcode.com/2020/day/13)
//!
//! Each bus leaves at every multiple of its ID. Part 1 wants the next one to leave. Part 2 wants
//! the first time from which each bus leaves as many minutes later as its place in the list.
//!
//! **Each bus fixes the time's remainder by its ID, and the Chinese remainder theorem joins them.**
//! Nothing is searched for, and the IDs need not be prime or even coprime.
//!
//! Techniques: Chinese remainder theorem, modular arithmetic.
//!
//! Limits: IDs fit 32 bits, and their least common multiple 128 bits. A tie for the next bus that
//! changes the answer is an error.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::number::chinese_remainder;
use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::branch::alt;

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

fn slot(input: &str) -> Parsed<'_, Option<u32>> {
    let (in_service, out_of_service) = (number_in(1..=u32::MAX), literal("x"));
    context("a bus ID or `x`", alt((in_service.map(Some), out_of_service.map(|_| None))))
        .parse(input)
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
    let remainders = notes.buses.iter().map(|bus| (bus.wait_from(bus.place), bus.id));
    let (first, _period) = chinese_remainder(remainders)
        .map_err(|cause| Error::new(format!("no time suits every bus: {cause}")))?;
    Ok(first)
}

day!(
    2020, 13, "Shuttle Search",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
