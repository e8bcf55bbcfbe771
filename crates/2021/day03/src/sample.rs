//! Distinct random numbers, drawn again until the puzzle's rules leave no doubt.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::ones;

const NUMBERS: usize = 1000;
const WIDTH: usize = 12;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let width = WIDTH + scale.next_power_of_two().ilog2() as usize;
    let mut all = (0..1 << width).collect_vec();
    loop {
        rng.shuffle(&mut all);
        let numbers = &all[..NUMBERS * scale];
        let has_tie = (0..width).any(|bit| 2 * ones(numbers, bit) == numbers.len());
        if !has_tie && always_has_a_rarer_bit(numbers.to_vec(), width) {
            return numbers.iter().map(|number| format!("{number:0width$b}")).join("\n");
        }
    }
}

/// Some solvers keep nothing when the numbers that are left agree on a bit.
fn always_has_a_rarer_bit(mut numbers: Vec<u64>, width: usize) -> bool {
    (0..width).rev().any(|bit| {
        let rarer = u64::from(2 * ones(&numbers, bit) < numbers.len());
        numbers.retain(|number| number >> bit & 1 == rarer);
        numbers.len() == 1
    })
}
