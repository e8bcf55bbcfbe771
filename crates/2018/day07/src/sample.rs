//! Requirements that follow a hidden order. There are only 26 steps, so larger scales repeat some.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::place;

const STEPS: usize = 26;
const REQUIREMENTS: usize = 101;

/// Two places in the hidden order, the earlier first.
type Pair = (usize, usize);

/// Every step but the last is needed by some later one.
fn plan(rng: &mut Rng, steps: usize, count: usize) -> (Vec<char>, Vec<Pair>) {
    let mut order = ('A'..='Z').collect_vec();
    rng.shuffle(&mut order);
    let pair = |index: usize| {
        let first = if index < steps - 1 { index } else { rng.usize(..steps - 1) };
        (first, rng.usize(first + 1..steps))
    };
    let pairs = (0..usize::MAX).map(pair).unique().take(count).collect();
    (order, pairs)
}

/// Real plans begin with three or four steps, and never have work for more than six workers.
fn is_narrow(order: &[char], pairs: &[Pair]) -> bool {
    let mut spans = Vec::<std::ops::Range<usize>>::new();
    for (index, &step) in order.iter().enumerate() {
        let needs = pairs.iter().filter(|pair| pair.1 == index);
        let start = needs.map(|pair| spans[pair.0].end).fold(0, usize::max);
        spans.push(start..start + 60 + place(step));
    }
    let busy = |time| spans.iter().filter(|span| span.contains(&time)).count();
    (3..=4).contains(&busy(0)) && spans.iter().all(|span| busy(span.start) <= 6)
}

fn text(order: &[char], pairs: impl Iterator<Item = Pair>) -> String {
    pairs.map(|(first, second)| describe(order[first], order[second])).join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    loop {
        let (order, pairs) = plan(rng, STEPS, REQUIREMENTS);
        if is_narrow(&order, &pairs) {
            return text(&order, pairs.repeat(scale).into_iter());
        }
    }
}

pub fn small(rng: &mut Rng) -> String {
    let steps = rng.usize(4..=5);
    let (order, pairs) = plan(rng, steps, steps);
    text(&order, pairs.into_iter())
}

/// Whether no requirement is listed twice.
pub fn is_realistic(input: &str) -> bool {
    input.lines().all_unique()
}

pub fn describe(first: char, second: char) -> String {
    format!("Step {first} must be finished before step {second} can begin.")
}
