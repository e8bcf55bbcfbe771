//! Expressions of single digits, with brackets two deep.

use advent_puzzle::Rng;
use itertools::Itertools;

const LINES: usize = 375;
const DEEPEST: usize = 2;
/// Keeps the totals well within 64 bits, as real ones are.
const LARGEST_VALUE: u128 = 100_000_000_000_000;

pub fn generate(rng: &mut Rng, scale: usize) -> String {
    let is_modest = |line: &String| {
        crate::parse(line)
            .and_then(|line| crate::part2(&line))
            .is_ok_and(|value| value < LARGEST_VALUE)
    };
    std::iter::repeat_with(|| expression(rng, 0)).filter(is_modest).take(LINES * scale).join("\n")
}

fn expression(rng: &mut Rng, depth: usize) -> String {
    let mut text = operand(rng, depth);
    for _ in 1..rng.u8(2..=6) {
        text += if rng.bool() { " + " } else { " * " };
        text += &operand(rng, depth);
    }
    text
}

fn operand(rng: &mut Rng, depth: usize) -> String {
    if depth < DEEPEST && rng.u8(..100) < [35, 22][depth] {
        format!("({})", expression(rng, depth + 1))
    } else {
        rng.u8(2..=9).to_string()
    }
}
