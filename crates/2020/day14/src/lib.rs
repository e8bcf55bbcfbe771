//! # [Docking Data](https://adventofcode.com/2020/day/14)
//!
//! A program writes to a memory of 36-bit addresses, under a mask of `0`, `1` and `X`. In part 1
//! the mask changes the value. In part 2 it changes the address, and each `X` takes both values.
//!
//! **A write adds its value once for each of its addresses that no later write covers.** One write
//! can reach billions of them, so `floating.rs` counts them from the bit patterns alone.
//!
//! Techniques: bit sets, recursion.
//!
//! Limits: addresses and values fit 36 bits. A mask may have any number of `X`, and part 2 stops
//! after 200,000,000 steps.

mod floating;
mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use floating::Addresses;
use nom::multi::fold_many_m_n;
use rustc_hash::FxHashMap;

const BITS: usize = 36;
const ALL_BITS: u64 = (1 << BITS) - 1;

#[derive(Clone, Copy, Default)]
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
#[aoc(day14, part2)]
pub fn part2(writes: &[Write]) -> Result<u128> {
    let decode = |&Write { mask, address, value }| {
        (Addresses::new(address | mask.ones, mask.floating), value)
    };
    floating::sum_of_memory(&writes.iter().map(decode).collect::<Vec<_>>())
}

day!(2020, 14, "Docking Data");
