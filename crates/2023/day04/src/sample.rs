//! Runs of lucky cards, whose copies never reach past the run.

use advent_puzzle::Rng;
use itertools::Itertools;

const RUNS: usize = 10;
const RUN: usize = 20;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let width = (RUNS * RUN * scale).to_string().len();
    let list = |numbers: &[u32]| numbers.iter().map(|number| format!("{number:2}")).join(" ");
    let card = |index: usize| {
        let mut numbers = (1..100).collect_vec();
        rng.shuffle(&mut numbers);
        let matches = rng.usize(..=(RUN - 1 - index % RUN).min(10));
        let mut ours = numbers[10 - matches..][..25].to_vec();
        rng.shuffle(&mut ours);
        format!("Card {:width$}: {} | {}", index + 1, list(&numbers[..10]), list(&ours))
    };
    (0..RUNS * RUN * scale).map(card).join("\n")
}
