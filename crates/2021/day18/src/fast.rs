//! Adds numbers as rows of sixteen slots, and tries few of part 2's sums.
//!
//! Reducing moves value between leaves and drops some off the ends, but never makes more, and the
//! leaves' total caps the magnitude. So the fullest numbers are tried first, and a sum is skipped or
//! abandoned once it holds too little to beat the best so far.

mod arithmetic;

use std::cmp::Reverse;

use advent_algo::Budget;
use advent_puzzle::{Result, ensure};
pub use arithmetic::{Number, total_to_beat};

use self::arithmetic::Addend;
use crate::{ONLY_ONE, Snailfish};

pub fn magnitude_of_sum(numbers: &[Snailfish]) -> u16 {
    numbers.iter().map(Number::new).reduce(|sum, next| sum + next).map_or(0, |sum| sum.magnitude())
}

pub fn largest_magnitude(numbers: &[Snailfish], most_sums: u64) -> Result<u16> {
    ensure!(numbers.len() > 1, "{ONLY_ONE}");
    let addends: Vec<_> = numbers.iter().map(|number| Addend::new(&Number::new(number))).collect();
    let fullest_first = |total: fn(&Addend) -> u16| {
        let mut order: Vec<_> = addends.iter().map(total).zip(0..addends.len()).collect();
        order.sort_unstable_by_key(|&(total, _)| Reverse(total));
        order
    };
    let rights = fullest_first(Addend::total_on_right);

    let (mut best, mut needed) = (0, 0);
    let mut budget = Budget::new(most_sums).counting("sums");
    for (left_total, left) in fullest_first(Addend::total_on_left) {
        for &(right_total, right) in rights.iter().filter(|&&(_, right)| right != left) {
            let Some(spare) = (left_total + right_total).checked_sub(needed) else { break };
            budget.spend(1)?;
            let sum = addends[left].sum(&addends[right], spare);
            if let Some(magnitude) = sum.map(|sum| sum.magnitude()).filter(|&found| found > best) {
                (best, needed) = (magnitude, total_to_beat(magnitude));
            }
        }
    }
    Ok(best)
}
