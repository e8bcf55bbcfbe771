//! Follows all the chains of rules at once, by Warshall's method on sets of bits.

use itertools::Itertools;

use crate::{IN_A_CIRCLE, LEFT_OPEN, Queue};

pub fn middle_when_ordered(queue: &Queue, update: &[usize]) -> Result<usize, &'static str> {
    // For each page, a bit for each page of the update that must follow it.
    let followers = |&page: &usize| {
        let rules = &queue.must_precede[page];
        update.iter().rev().fold(0, |set, &other| set << 1 | u128::from(rules[other]))
    };
    let mut after = update.iter().map(followers).collect_vec();
    for via in 0..update.len() {
        let (bit, onwards) = (1 << via, after[via]);
        if onwards & bit != 0 {
            return Err(IN_A_CIRCLE);
        }
        for set in &mut after {
            *set |= if *set & bit == 0 { 0 } else { onwards };
        }
    }
    let half = update.len() / 2;
    let is_middle = |&index: &usize| {
        after[index].count_ones() as usize == half
            && after.iter().filter(|&set| set >> index & 1 == 1).count() == half
    };
    let middle = (0..update.len()).find(is_middle);
    middle.map(|index| update[index]).ok_or(LEFT_OPEN)
}
