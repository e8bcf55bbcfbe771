//! Equations made with two operators or with three, a third of them then spoilt.

use advent_puzzle::Rng;
use itertools::Itertools;

use crate::parse;

/// A test value and terms that make it. `digits` gives the choices of a term's length.
fn equation(rng: &mut Rng, most_terms: usize, digits: &[u32]) -> (u64, Vec<u64>) {
    let operators = rng.u8(2..=3);
    let (mut value, mut terms, mut all_digits) = (0, Vec::new(), 0);
    for index in 0..rng.usize(3..=most_terms) {
        let length = digits[rng.usize(..digits.len())];
        all_digits += length;
        if all_digits > 15 {
            break;
        }
        let shift = 10_u64.pow(length);
        let term = rng.u64(shift / 10..shift);
        let operator = if index == 0 { 0 } else { rng.u8(..operators) };
        value = [value + term, value * term, value * shift + term][usize::from(operator)];
        terms.push(term);
    }
    (value, terms)
}

fn equations(rng: &mut Rng, count: usize, most_terms: usize, digits: &[u32]) -> String {
    let mut lines = Vec::new();
    while lines.len() < count {
        let (mut value, mut terms) = equation(rng, most_terms, digits);
        // Real inputs have a few of each of the near misses that catch a careless search.
        match rng.u8(..50) {
            0 if terms.len() < most_terms => terms.push(rng.u64(2..10)),
            1 if terms.len() < most_terms => terms.insert(0, rng.u64(2..10)),
            2 => {
                lines.push((value, terms.clone()));
                terms.swap(0, 1);
            }
            3..18 => value += 1,
            _ => {}
        }
        lines.push((value, terms));
    }
    rng.shuffle(&mut lines);
    lines.iter().map(|(value, terms)| format!("{value}: {}", terms.iter().join(" "))).join("\n")
}

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    equations(rng, 850 * scale, 12, &[1, 1, 1, 2, 3])
}

pub fn small(rng: &mut Rng) -> String {
    let count = rng.usize(2..=5);
    equations(rng, count, 4, &[1, 1, 1, 2])
}

/// Whether each equation has room for an operator.
pub fn is_realistic(input: &str) -> bool {
    parse(input).is_ok_and(|equations| equations.values.iter().all(|(_, terms)| terms.len() >= 2))
}
