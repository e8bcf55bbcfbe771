//! A few small amounts among many large ones, with one pair and one triple that fit.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::TOTAL;

const ENTRIES: usize = 200;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let (mut entries, planted) = loop {
        let [low, first, second] = [rng.usize(10..1000), rng.usize(200..700), rng.usize(400..900)];
        let planted = [low, TOTAL - low, first, second, TOTAL - first - second];
        // Amounts count twice here, for the sake of solvers that reuse an entry.
        let sums = |size| {
            let choices = planted.iter().combinations_with_replacement(size);
            choices.filter(|choice| choice.iter().copied().sum::<usize>() == TOTAL).count()
        };
        if sums(2) == 1 && sums(3) == 1 {
            break (planted.to_vec(), planted);
        }
    };
    // Two amounts above half the total never share a sum, so each need only miss the planted ones.
    let is_harmless = |amount: &usize| {
        let misses = |first| planted.iter().all(|second| amount + first + second != TOTAL);
        misses(0) && planted.into_iter().all(misses) && !planted.contains(amount)
    };
    let mut large = (TOTAL / 2 + 1..=1010 + 1000 * scale).filter(is_harmless).collect_vec();
    rng.shuffle(&mut large);
    entries.extend(&large[..ENTRIES * scale - planted.len()]);
    rng.shuffle(&mut entries);
    entries.iter().join("\n")
}
