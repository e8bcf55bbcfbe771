//! # [Dragon Checksum](https://adventofcode.com/2016/day/16)
//!
//! Bits grow by adding a 0 and their own reverse, flipped, until they fill a disk. Pairs then
//! shrink to 1 if equal and 0 if not, until an odd number is left. Find that checksum for two
//! disks.
//!
//! **Each digit of the checksum says whether a stretch of the disk has an even number of ones, and
//! those can be counted without filling it.** The disk is the first bits and their flipped reverse
//! in turn, with one joining bit after each. The joining bits are the dragon curve's turns.
//!
//! Techniques: prefix sums, closed form.
//!
//! Limits: the disk's length is even, and its checksum has at most a million digits.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const LENGTH: Param<u64> = Param::per_part("length", [272, 35_651_584], 2..=u64::MAX);
const MOST_DIGITS: u64 = 1_000_000;

/// The bits that the disk grows from.
pub struct Seed(Vec<bool>);

/// The ones among the first joining bits. Every other one is 0 and 1 in turn, and those between are
/// the whole sequence again.
fn joining_ones(count: u64) -> u64 {
    if count == 0 { 0 } else { count.div_ceil(2) / 2 + joining_ones(count / 2) }
}

fn checksum(Seed(bits): &Seed, length: u64) -> Result<String> {
    ensure!(length.is_multiple_of(2), "a disk of {length} bits cannot be split into pairs");
    let stretch = 1 << length.trailing_zeros();
    let digits = length / stretch;
    ensure!(digits <= MOST_DIGITS, "the checksum has {digits} digits; the limit is {MOST_DIGITS}");

    let there_and_back = bits.iter().copied().chain(bits.iter().rev().map(|bit| !bit));
    let mut ones_in_cycle = vec![0];
    for (place, bit) in there_and_back.enumerate() {
        ones_in_cycle.push(ones_in_cycle[place] + u64::from(bit));
    }
    let size = bits.len() as u64;
    let ones_before = |place: u64| {
        let joins = place / (size + 1);
        let (cycles, rest) = ((place - joins) / (2 * size), (place - joins) % (2 * size));
        joining_ones(joins) + cycles * size + ones_in_cycle[rest as usize]
    };
    let ones_in = |digit| ones_before((digit + 1) * stretch) - ones_before(digit * stretch);
    Ok((0..digits).map(|digit| if ones_in(digit) % 2 == 0 { '1' } else { '0' }).collect())
}

/// Reads the first bits.
#[aoc_generator(day16)]
pub fn parse(input: &str) -> Result<Seed> {
    let digits = parse_all(run_of("`0` or `1`", |byte| matches!(byte, b'0' | b'1')), input)?;
    Ok(Seed(digits.bytes().map(|digit| digit == b'1').collect()))
}

/// The checksum of the small disk.
#[aoc(day16, part1)]
pub fn part1(seed: &Seed) -> Result<String> {
    checksum(seed, LENGTH.part1())
}

/// The checksum of the large one.
#[aoc(day16, part2)]
pub fn part2(seed: &Seed) -> Result<String> {
    checksum(seed, LENGTH.part2())
}

day!(2016, 16, "Dragon Checksum", params: &[&LENGTH]);
