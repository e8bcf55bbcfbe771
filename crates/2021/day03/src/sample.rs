//! Distinct random numbers, drawn again until the puzzle's rules leave no doubt.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{ones, parse};

const NUMBERS: usize = 1000;
const WIDTH: usize = 12;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let width = WIDTH + scale.next_power_of_two().ilog2() as usize;
    let mut all = (0..1 << width).collect_vec();
    loop {
        rng.shuffle(&mut all);
        let numbers = &all[..NUMBERS * scale];
        if leaves_no_doubt(numbers, width) {
            return write(numbers, width);
        }
    }
}

/// A few numbers, as wide as real ones because many solvers fix the width.
pub fn small(rng: &mut Rng) -> String {
    loop {
        let numbers = (0..=2 * rng.u8(1..=4)).map(|_| rng.u64(..1 << WIDTH)).collect_vec();
        if leaves_no_doubt(&numbers, WIDTH) {
            return write(&numbers, WIDTH);
        }
    }
}

/// Whether there are several numbers, no narrower than real ones, and the rules leave no doubt.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|report| {
        report.width >= WIDTH
            && report.numbers.len() > 1
            && leaves_no_doubt(&report.numbers, report.width)
    })
}

fn write(numbers: &[u64], width: usize) -> String {
    numbers.iter().map(|number| format!("{number:0width$b}")).join("\n")
}

fn leaves_no_doubt(numbers: &[u64], width: usize) -> bool {
    let has_tie = (0..width).any(|bit| 2 * ones(numbers, bit) == numbers.len());
    !has_tie && always_has_a_rarer_bit(numbers.to_vec(), width) && numbers.iter().all_unique()
}

/// Some solvers keep nothing when the numbers that are left agree on a bit.
fn always_has_a_rarer_bit(mut numbers: Vec<u64>, width: usize) -> bool {
    (0..width).rev().any(|bit| {
        let rarer = u64::from(2 * ones(&numbers, bit) < numbers.len());
        numbers.retain(|number| number >> bit & 1 == rarer);
        numbers.len() == 1
    })
}
