//! Sums of the smaller recent numbers, with one sum of an earlier run among them. The numbers double
//! every 25 lines, so 64 bits leave no room to scale.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{first_invalid, run_adding_up_to};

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
