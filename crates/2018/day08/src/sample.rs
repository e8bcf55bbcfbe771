//! A tree that branches widely at the top and thins out towards its leaves.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::parse;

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

pub fn small(rng: &mut Rng) -> String {
    let children = rng.usize(1..=3);
    small_node(rng, children, 2).iter().join(" ")
}

fn small_node(rng: &mut Rng, children: usize, levels_below: usize) -> Vec<usize> {
    let entries = rng.usize(1..=3);
    let mut numbers = vec![children, entries];
    for _ in 0..children {
        let grandchildren = if levels_below > 1 { rng.usize(..=2) } else { 0 };
        numbers.extend(small_node(rng, grandchildren, levels_below - 1));
    }
    let highest = if children == 0 { 9 } else { children + 1 };
    numbers.extend((0..entries).map(|_| rng.usize(1..=highest)));
    numbers
}

/// Whether every node has metadata, and none of that is 0.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|tree| {
        tree.nodes.iter().all(|node| node.entries > 0) && !tree.metadata.contains(&0)
    })
}
