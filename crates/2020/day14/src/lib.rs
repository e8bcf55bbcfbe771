//! # [Docking Data](https://adventofcode.com/2020/day/14)
//!
//! A program writes to a memory of 36-bit addresses, under a mask of `0`, `1` and `X`. In part 1
//! the mask changes the value. In part 2 it changes the address, and each `X` takes both values.
//!
//! **Few addresses are ever used, so the memory is a map, and each `X` doubles the list of
//! addresses to write to.**
//!
//! Techniques: bit sets, hashing, recursion.
//!
//! Limits: addresses and values fit 36 bits. A mask may have any number of `X`, and part 2 stops
//! after 200,000,000 steps. The plain solver writes to an address at most 4,000,000 times.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::{Budget, ones};
use advent_puzzle::prelude::*;
use nom::multi::fold_many_m_n;
use rustc_hash::FxHashMap;

const BITS: usize = 36;
const ALL_BITS: u64 = (1 << BITS) - 1;
const MOST_WRITES: u64 = 4_000_000;

/// The bits where a mask has a `1`, and those where it has an `X`.
#[derive(Clone, Copy, Default)]
struct Mask {
    ones: u64,
    floating: u64,
}

impl Mask {
    /// Every address that `address` stands for.
    fn addresses(self, address: u64) -> Vec<u64> {
        let mut addresses = vec![address | self.ones];
        for bit in ones(self.floating) {
            addresses = addresses.iter().flat_map(|&it| [it, it ^ (1 << bit)]).collect();
        }
        addresses
    }
}

/// A value for an address, and the mask in force.
pub struct Write {
    mask: Mask,
    address: u64,
    value: u64,
}

fn mask(input: &str) -> Parsed<'_, Mask> {
    let symbol = one_byte("36 of `0`, `1` and `X`", |byte| b"01X".contains(&byte).then_some(byte));
    let append = |mask: Mask, symbol| Mask {
        ones: mask.ones << 1 | u64::from(symbol == b'1'),
        floating: mask.floating << 1 | u64::from(symbol == b'X'),
    };
    fold_many_m_n(BITS, BITS, symbol, Mask::default, append).parse(input)
}

/// Reads lines of `mask = ...` and `mem[...] = ...`.
#[aoc_generator(day14)]
pub fn parse(input: &str) -> Result<Vec<Write>> {
    let (mut writes, mut in_force) = (Vec::new(), None);
    let instruction = |line| {
        if let Some(symbols) = str::strip_prefix(line, "mask = ") {
            return mask.map(|new| in_force = Some(new)).parse(symbols);
        }
        let start = context("`mask = ` or `mem[`", literal("mem["));
        let bits = || number_in(0..=ALL_BITS);
        let (rest, (_, address, _, value)) =
            (start, bits(), literal("] = "), bits()).parse(line)?;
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
    let mut memory = FxHashMap::default();
    for &Write { mask, address, value } in writes {
        memory.insert(address, value & mask.floating | mask.ones);
    }
    memory.into_values().map(u128::from).sum()
}

/// The sum of the memory when masks change addresses.
#[aoc(day14, part2, plain)]
pub fn part2_plain(writes: &[Write]) -> Result<u128> {
    let mut memory = FxHashMap::default();
    let mut budget = Budget::new(MOST_WRITES).counting("writes to an address");
    for &Write { mask, address, value } in writes {
        budget.spend(1 << mask.floating.count_ones())?;
        memory.extend(mask.addresses(address).into_iter().map(|address| (address, value)));
    }
    Ok(memory.into_values().map(u128::from).sum())
}

/// Part 2, tuned.
#[aoc(day14, part2)]
pub fn part2(writes: &[Write]) -> Result<u128> {
    fast::sum_of_memory(writes)
}

day!(2020, 14, "Docking Data", lesson: include_str!("../README.md"), small: sample::small);
