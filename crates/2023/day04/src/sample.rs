//! Runs of lucky cards, whose copies never reach past the run.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::parse;

const RUNS: usize = 10;
const RUN: usize = 20;

/// The two lists, with numbers below `bound`, and up to `most_matches` in common.
fn lists(rng: &mut Rng, [winning, held]: [usize; 2], bound: u32, most_matches: usize) -> String {
    let list = |numbers: &[u32]| numbers.iter().map(|number| format!("{number:2}")).join(" ");
    let mut numbers = (1..bound).collect_vec();
    rng.shuffle(&mut numbers);
    let matches = rng.usize(..=most_matches.min(winning));
    let mut ours = numbers[winning - matches..][..held].to_vec();
    rng.shuffle(&mut ours);
    rng.shuffle(&mut numbers[..winning]);
    format!("{} | {}", list(&numbers[..winning]), list(&ours))
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let width = (RUNS * RUN * scale).to_string().len();
    let card = |index: usize| {
        format!("Card {:width$}: {}", index + 1, lists(rng, [10, 25], 100, RUN - 1 - index % RUN))
    };
    (0..RUNS * RUN * scale).map(card).join("\n")
}

pub fn small(rng: &mut Rng) -> String {
    let cards = rng.usize(2..=5);
    (1..=cards).map(|id| format!("Card {id}: {}", lists(rng, [3, 4], 20, cards - id))).join("\n")
}

/// Whether the columns line up, no list repeats a number, and no card wins one past the last.
pub fn is_realistic(input: &str) -> bool {
    let Ok(cards) = parse(input) else { return false };
    input.lines().map(|line| (line.find('|'), line.len())).all_equal()
        && cards.iter().rev().enumerate().all(|(after, card)| {
            card.matches() <= after
                && card.winning.iter().all_unique()
                && card.ours.iter().all_unique()
        })
}
