//! A template of ten elements, and a rule for every pair of them.

use advent_puzzle::Rng;
use itertools::{Itertools, iproduct};

const ELEMENTS: [char; 10] = ['B', 'C', 'F', 'H', 'K', 'N', 'O', 'P', 'S', 'V'];
const TEMPLATE: usize = 20;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let mut template = ELEMENTS.to_vec();
    let mut element = || ELEMENTS[rng.usize(..ELEMENTS.len())];
    template.resize_with(TEMPLATE * scale, &mut element);
    let mut rules = iproduct!(ELEMENTS, ELEMENTS)
        .map(|(left, right)| format!("{left}{right} -> {}", element()))
        .collect_vec();
    rng.shuffle(&mut template);
    rng.shuffle(&mut rules);
    format!("{}\n\n{}", String::from_iter(template), rules.join("\n"))
}
