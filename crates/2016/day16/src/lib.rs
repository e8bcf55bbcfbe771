//! # [Dragon Checksum](https://adventofcode.com/2016/day/16)
//!
//! Bits grow by adding a 0 and their own reverse, flipped, until they fill a disk. Pairs then
//! shrink to 1 if equal and 0 if not, until an odd number is left. Find that checksum for two
//! disks.
//!
//! **The disk is small enough to fill, and then to halve again and again.**
//!
//! Techniques: simulation, prefix sums, closed form.
//!
//! Limits: the disk's length is even, and its checksum has at most a million digits. The plain
//! solver fills at most 200,000,000 bits.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const LENGTH: Param<u64> = Param::per_part("length", [272, 35_651_584], 2..=u64::MAX);
const MOST_DIGITS: u64 = 1_000_000;
const MOST_BITS: u64 = 200_000_000;

/// The bits that the disk grows from.
pub struct Seed(Vec<bool>);

/// How many digits the checksum of a disk has.
fn checksum_digits(length: u64) -> Result<u64> {
    ensure!(length.is_multiple_of(2), "a disk of {length} bits cannot be split into pairs");
    let digits = length >> length.trailing_zeros();
    ensure!(digits <= MOST_DIGITS, "the checksum has {digits} digits; the limit is {MOST_DIGITS}");
    Ok(digits)
}

fn checksum(Seed(bits): &Seed, length: u64) -> Result<String> {
    let digits = checksum_digits(length)? as usize;
    ensure!(length <= MOST_BITS, "the plain solver fills at most {MOST_BITS} bits");
    let mut disk = bits.clone();
    while disk.len() < length as usize {
        let flipped: Vec<_> = disk.iter().rev().map(|bit| !bit).collect();
        disk.push(false);
        disk.extend(flipped);
    }
    disk.truncate(length as usize);
    while disk.len() > digits {
        disk = disk.chunks(2).map(|pair| pair[0] == pair[1]).collect();
    }
    Ok(disk.into_iter().map(|bit| if bit { '1' } else { '0' }).collect())
}

/// Reads the first bits.
#[aoc_generator(day16)]
pub fn parse(input: &str) -> Result<Seed> {
    let digits = parse_all(run_of("`0` or `1`", |byte| matches!(byte, b'0' | b'1')), input)?;
    Ok(Seed(digits.bytes().map(|digit| digit == b'1').collect()))
}

/// The checksum of the small disk.
#[aoc(day16, part1, plain)]
pub fn part1_plain(seed: &Seed) -> Result<String> {
    checksum(seed, LENGTH.part1())
}

/// The checksum of the large one.
#[aoc(day16, part2, plain)]
pub fn part2_plain(seed: &Seed) -> Result<String> {
    checksum(seed, LENGTH.part2())
}

/// Part 1, tuned.
#[aoc(day16, part1)]
pub fn part1(seed: &Seed) -> Result<String> {
    fast::checksum(seed, LENGTH.part1())
}

/// Part 2, tuned.
#[aoc(day16, part2)]
pub fn part2(seed: &Seed) -> Result<String> {
    fast::checksum(seed, LENGTH.part2())
}

day!(2016, 16, "Dragon Checksum", lesson: include_str!("../README.md"), params: &[&LENGTH]);
