//! Pages in a circle, each preceding those in the half of it that follows. An update takes its pages
//! from one half.

use advent_puzzle::Rng;
use itertools::{Itertools, iproduct};

use crate::parse;

fn numbers(rng: &mut Rng, count: usize) -> Vec<u8> {
    let mut numbers = (11..100).collect_vec();
    rng.shuffle(&mut numbers);
    numbers[..count].into()
}

/// Each rule is a pair of places in `pages`.
fn rules(rng: &mut Rng, pages: &[u8], pairs: impl Iterator<Item = (usize, usize)>) -> String {
    let mut rules = pairs.map(|(a, b)| format!("{}|{}", pages[a], pages[b])).collect_vec();
    rng.shuffle(&mut rules);
    rules.join("\n")
}

/// Some of the pages, which are left in their order half of the time.
fn update(rng: &mut Rng, in_order: &[u8], length: usize) -> String {
    let mut places = (0..in_order.len()).collect_vec();
    rng.shuffle(&mut places);
    places.truncate(length);
    if rng.bool() {
        places.sort_unstable();
    }
    places.into_iter().map(|place| in_order[place]).join(",")
}

fn circle(rng: &mut Rng, count: usize, updates: usize, shortest: usize) -> String {
    let (pages, half) = (numbers(rng, count), count / 2);
    let pairs = iproduct!(0..count, 1..=half).map(|(first, gap)| (first, (first + gap) % count));
    let (rules, twice_round) = (rules(rng, &pages, pairs), pages.repeat(2));
    let line = |_| {
        let (start, length) = (rng.usize(..count), rng.usize(shortest..=(half - 1).max(3)) | 1);
        update(rng, &twice_round[start..=start + half], length)
    };
    format!("{rules}\n\n{}", (0..updates).map(line).join("\n"))
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    circle(rng, 49, 200 * scale, 5)
}

/// A small circle has room only for updates of three, so half of the samples have a line instead.
pub fn small(rng: &mut Rng) -> String {
    if rng.bool() {
        return circle(rng, 5, 3, 3);
    }
    let pages = numbers(rng, 5);
    let rules = rules(rng, &pages, (0..5).array_combinations().map(|[a, b]| (a, b)));
    format!("{rules}\n\n{}", (0..3).map(|_| update(rng, &pages, 5)).join("\n"))
}

/// Whether pages have two digits, and an update has at least three, with a rule for every pair.
pub fn is_realistic(input: &str) -> bool {
    input.split(['|', ',', '\n']).all(|page| page.is_empty() || page.len() == 2)
        && parse(input).is_ok_and(|queue| {
            let has_rule =
                |[&a, &b]: [&usize; 2]| queue.must_precede[a][b] != queue.must_precede[b][a];
            let is_usual = |update: &Vec<_>| {
                update.len() > 1 && update.iter().array_combinations().all(has_rule)
            };
            queue.updates.iter().all(is_usual)
        })
}
