//! # [Docking Data](https://adventofcode.com/2020/day/14)
//!
//! A program writes to a memory of 36-bit addresses, under a mask of `0`, `1` and `X`. In part 1 the
//! mask changes the value. In part 2 it changes the address, and each `X` takes both values, so one
//! write can reach billions of addresses.
//!
//! Those are never listed. A write adds its value once for each of its addresses that no later write
//! covers, and `floating.rs` counts them from the bit patterns alone.

mod floating;
mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use floating::Addresses;
use rustc_hash::{FxBuildHasher, FxHashMap};

const BITS: usize = 36;
const ALL_BITS: u64 = (1 << BITS) - 1;

#[derive(Clone, Copy)]
struct Mask {
    ones: u64,
    floating: u64,
}

/// A value for an address, and the mask in force.
pub struct Write {
    mask: Mask,
    address: u64,
    value: u64,
}

fn mask(input: &str) -> Parsed<'_, Mask> {
    if let Some(text) = input.as_bytes().first_chunk::<BITS>() {
        let bits =
            |symbol| text.iter().fold(0, |bits, &byte| bits << 1 | u64::from(byte == symbol));
        let mask = Mask { ones: bits(b'1'), floating: bits(b'X') };
        if bits(b'0') | mask.ones | mask.floating == ALL_BITS {
            return Ok((&input[BITS..], mask));
        }
    }
    one_byte("36 of `0`, `1` and `X`", |_| None).parse(input.trim_start_matches(['0', '1', 'X']))
}

/// Reads lines of `mask = ...` and `mem[...] = ...`.
#[aoc_generator(day14)]
pub fn parse(input: &str) -> Result<Vec<Write>> {
    let (mut writes, mut in_force) = (Vec::with_capacity(input.len() / 24), None);
    let instruction = |line| {
        if let Some(symbols) = str::strip_prefix(line, "mask = ") {
            return mask.map(|new| in_force = Some(new)).parse(symbols);
        }
        let (rest, _) = context("`mask = ` or `mem[`", literal("mem[")).parse(line)?;
        let (rest, address) = number_in(0..=ALL_BITS).parse(rest)?;
        let (rest, value) = number_in(0..=ALL_BITS).parse(literal("] = ").parse(rest)?.0)?;
        let mask =
            in_force.ok_or_else(|| reject(line, "a mask must come before the first write"))?;
        writes.push(Write { mask, address, value });
        Ok((rest, ()))
    };
    parse_all(lines(instruction), input)?;
    Ok(writes)
}

/// The sum of the memory when masks change values.
#[aoc(day14, part1)]
pub fn part1(writes: &[Write]) -> u128 {
    let mut memory = FxHashMap::with_capacity_and_hasher(2 * writes.len(), FxBuildHasher);
    for &Write { mask, address, value } in writes {
        memory.insert(address, value & mask.floating | mask.ones);
    }
    memory.into_values().map(u128::from).sum()
}

/// The sum of the memory when masks change addresses.
#[aoc(day14, part2)]
pub fn part2(writes: &[Write]) -> Result<u128> {
    let decode = |&Write { mask, address, value }| {
        (Addresses::new(address | mask.ones, mask.floating), value)
    };
    floating::sum_of_memory(&writes.iter().map(decode).collect::<Vec<_>>())
}

day!(2020, 14, "Docking Data");
