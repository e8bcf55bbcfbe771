//! Each digit of the checksum says whether a stretch of the disk has an even number of ones, and
//! those can be counted without filling it. The disk is the first bits and their flipped reverse in
//! turn, with one joining bit after each. The joining bits are the dragon curve's turns.

use advent_puzzle::Result;

use crate::{Seed, checksum_digits};

/// The ones among the first joining bits. Every other one is 0 and 1 in turn, and those between are
/// the whole sequence again.
fn joining_ones(count: u64) -> u64 {
    if count == 0 { 0 } else { count.div_ceil(2) / 2 + joining_ones(count / 2) }
}

pub fn checksum(Seed(bits): &Seed, length: u64) -> Result<String> {
    let digits = checksum_digits(length)?;
    let stretch = length / digits;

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
