//! A few small amounts among many large ones, with one pair and one triple that fit.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::{TOTAL, parse, part1, part2};

const ENTRIES: usize = 200;

/// `count` entries, of which the large ones are at most `highest`.
fn report(rng: &mut Rng, count: usize, highest: u64) -> String {
    let (mut entries, planted) = loop {
        let [low, first, second] = [rng.u64(10..1000), rng.u64(200..700), rng.u64(400..900)];
        let planted = [low, TOTAL - low, first, second, TOTAL - first - second];
        // Amounts count twice here, for the sake of solvers that reuse an entry.
        let sums = |size| {
            let choices = planted.iter().combinations_with_replacement(size);
            choices.filter(|choice| choice.iter().copied().sum::<u64>() == TOTAL).count()
        };
        if sums(2) == 1 && sums(3) == 1 {
            break (planted.to_vec(), planted);
        }
    };
    // Two amounts above half the total never share a sum, so each need only miss the planted ones.
    let is_harmless = |amount: &u64| {
        let misses = |first| planted.iter().all(|second| amount + first + second != TOTAL);
        misses(0) && planted.into_iter().all(misses) && !planted.contains(amount)
    };
    let mut large = (TOTAL / 2 + 1..=highest).filter(is_harmless).collect_vec();
    rng.shuffle(&mut large);
    entries.extend(&large[..count - planted.len()]);
    rng.shuffle(&mut entries);
    entries.iter().join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    report(rng, ENTRIES * scale, 1010 + 1000 * scale as u64)
}

pub fn small(rng: &mut Rng) -> String {
    let count = rng.usize(5..=7);
    report(rng, count, 2010)
}

/// Whether it has both a pair and a triple.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|report| part1(&report).is_ok() && part2(&report).is_ok())
}
