//! A template of ten elements, and a rule for every pair of them.

use advent_algo::Tally;
use advent_puzzle::Rng;
use itertools::{Itertools, iproduct};

use crate::{Pair, parse};

const ELEMENTS: [char; 10] = ['B', 'C', 'F', 'H', 'K', 'N', 'O', 'P', 'S', 'V'];
const TEMPLATE: usize = 20;

fn manual(rng: &mut Rng, elements: &[char], length: usize) -> String {
    let mut element = || elements[rng.usize(..elements.len())];
    let template: String = (0..length).map(|_| element()).collect();
    let mut rules = iproduct!(elements, elements)
        .map(|(left, right)| format!("{left}{right} -> {}", element()))
        .collect_vec();
    rng.shuffle(&mut rules);
    format!("{template}\n\n{}", rules.join("\n"))
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    manual(rng, &ELEMENTS, TEMPLATE * scale)
}

pub fn small(rng: &mut Rng) -> String {
    let (kinds, length) = (rng.usize(2..=3), rng.usize(3..=6));
    loop {
        let input = manual(rng, &ELEMENTS[..kinds], length);
        if is_realistic(&input) {
            return input;
        }
    }
}

/// Whether every pair of elements has a rule, and every element is in the polymer of part 1.
pub fn is_realistic(input: &str) -> bool {
    let Ok(manual) = parse(input) else { return false };
    let start: Tally<Pair> = manual.template.iter().copied().tuple_windows().collect();
    start.after(10, |&pair| manual.grown(pair)).is_ok_and(|pairs| {
        let elements = pairs.iter().flat_map(|(&(a, b), _)| [a, b]).unique().collect_vec();
        elements.len() > 1
            && manual.rules.len() == elements.len().pow(2)
            && iproduct!(&elements, &elements).all(|(&a, &b)| manual.rules.contains_key(&(a, b)))
    })
}
