//! Most of the primes up to 113, and 1, drawn again until they split both ways. Samples do not
//! scale, since the search grows too fast.

use advent_puzzle::Rng;
use advent_puzzle::parse::integers;
use itertools::Itertools;

use crate::{parse, part1, part2};

fn splits_both_ways(input: &str) -> bool {
    parse(input).is_ok_and(|packages| part1(&packages).is_ok() && part2(&packages).is_ok())
}

pub fn generate(rng: &mut Rng, _scale: usize) -> String {
    let primes = (1..=113_u32).filter(|number| (2..*number).all(|factor| number % factor != 0));
    loop {
        let input = primes.clone().filter(|_| rng.u8(..10) > 0).join("\n");
        if splits_both_ways(&input) {
            return input;
        }
    }
}

pub fn small(rng: &mut Rng) -> String {
    loop {
        let count = rng.usize(8..=11);
        let input = rng.choose_multiple(1..25, count).into_iter().sorted().join("\n");
        if splits_both_ways(&input) {
            return input;
        }
    }
}

/// Whether the weights all differ, and rise from line to line.
pub fn is_realistic(input: &str) -> bool {
    integers::<u32>(input).is_ok_and(|weights| weights.is_sorted_by(|one, next| one < next))
}
