//! The IDs of one pattern are an arithmetic series, so a range of any size takes a few steps. An ID
//! counts under its shortest block alone: from each pattern's sum go those of the blocks that
//! divide it.

use std::ops::RangeInclusive;

use crate::{Ids, Repeats, lengths, repeats};

/// Adds up `sum` over each range and each number of digits in it.
fn total(Ids(all): &Ids, sum: impl Fn(&RangeInclusive<u64>, u32) -> u128) -> u128 {
    all.ranges().map(|ids| lengths(&ids).map(|length| sum(&ids, length)).sum::<u128>()).sum()
}

/// The sum of the IDs of `length` digits that repeat a block of `block` digits.
fn repeating(ids: &RangeInclusive<u64>, length: u32, block: u32) -> u128 {
    let Repeats { blocks, factor } = repeats(ids, length, block);
    let (first, last) = blocks.into_inner();
    (first + last) * (last + 1).saturating_sub(first) / 2 * factor
}

/// The same for any shortest block that divides `block` and is shorter than it.
fn repeating_within(ids: &RangeInclusive<u64>, length: u32, block: u32) -> u128 {
    let shorter = (1..block).filter(|&shorter| block.is_multiple_of(shorter));
    shorter.map(|it| repeating(ids, length, it) - repeating_within(ids, length, it)).sum()
}

pub fn twice(ids: &Ids) -> u128 {
    total(ids, |ids, length| if length % 2 == 0 { repeating(ids, length, length / 2) } else { 0 })
}

pub fn twice_or_more(ids: &Ids) -> u128 {
    total(ids, |ids, length| repeating_within(ids, length, length))
}
