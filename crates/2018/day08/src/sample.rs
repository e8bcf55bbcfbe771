//! A tree that branches widely at the top and thins out towards its leaves.

use advent_puzzle::Rng;
use itertools::Itertools;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut numbers = Vec::new();
    node(rng, &[8 * scale, 6, 5, 3, 1, 0], &mut numbers);
    numbers.iter().join(" ")
}

fn node(rng: &mut Rng, branching: &[usize], numbers: &mut Vec<usize>) {
    let (children, entries) = (branching[0], rng.usize(3..=11));
    numbers.extend([children, entries]);
    for _ in 0..children {
        node(rng, &branching[1..], numbers);
    }
    let highest = if children == 0 { 9 } else { children + 2 };
    numbers.extend((0..entries).map(|_| rng.usize(1..=highest)));
}
