//! Sums of the smaller recent numbers, with one sum of an earlier run among them. The numbers double
//! every 25 lines, so 64 bits leave no room to scale.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{first_invalid, parse, run_adding_up_to};

const PREAMBLE: usize = 25;
const NUMBERS: usize = 1000;
const RUN: usize = 17;

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    loop {
        let mut numbers = (1..=50).collect_vec();
        rng.shuffle(&mut numbers);
        numbers.truncate(PREAMBLE);
        let place = rng.usize(500..650);
        for index in PREAMBLE..NUMBERS {
            let recent = numbers[index - PREAMBLE..].iter().copied().sorted_unstable().dedup();
            let mut addends = recent.take(rng.usize(2..14)).collect_vec();
            rng.shuffle(&mut addends);
            let addends =
                if index == place { &numbers[index - 110..][..RUN] } else { &addends[..2] };
            numbers.push(addends.iter().sum());
        }
        let planted = numbers[place];
        if first_invalid(&numbers, PREAMBLE) == Some(planted)
            && run_adding_up_to(planted, &numbers).is_ok()
        {
            return numbers.iter().join("\n");
        }
    }
}

/// The preamble, a few valid numbers, and then the sum of a short run.
pub fn small(rng: &mut Rng) -> String {
    loop {
        let mut numbers = rng.choose_multiple(1..=50, PREAMBLE);
        rng.shuffle(&mut numbers);
        for index in PREAMBLE..PREAMBLE + rng.usize(..4) {
            let addends = rng.choose_multiple(numbers[index - PREAMBLE..].iter().copied(), 2);
            numbers.push(addends.iter().sum());
        }
        let planted: u64 = numbers[rng.usize(..PREAMBLE - 5)..][..rng.usize(3..=5)].iter().sum();
        numbers.push(planted);
        let input = numbers.iter().join("\n");
        if first_invalid(&numbers, PREAMBLE) == Some(planted)
            && run_adding_up_to(planted, &numbers).is_ok()
            && is_realistic(&input)
        {
            return input;
        }
    }
}

/// Whether the preamble's numbers differ, and the invalid number is new and comes after its run.
pub fn is_realistic(input: &str) -> bool {
    let Ok(crate::Stream(numbers)) = parse(input) else { return false };
    let Some(preamble) = numbers.get(..PREAMBLE) else { return false };
    let has_earlier_run = |invalid| {
        let before = numbers.iter().copied().take_while(|&number| number != invalid).collect_vec();
        before.len() >= PREAMBLE && run_adding_up_to(invalid, &before).is_ok()
    };
    preamble.iter().all_unique() && first_invalid(&numbers, PREAMBLE).is_some_and(has_earlier_run)
}
