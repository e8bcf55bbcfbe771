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
    std::iter::repeat_with(|| expression(rng, 0, 6))
        .filter(is_modest)
        .take(LINES * scale)
        .join("\n")
}

pub fn small(rng: &mut Rng) -> String {
    expression(rng, 0, 3)
}

/// Whether the numbers are single digits, operators have spaces, and brackets hold an operator.
pub fn is_realistic(input: &str) -> bool {
    let is_operand = |word: &str| word.trim_start_matches('(').trim_end_matches(')').len() == 1;
    let is_bare_bracket = |text: &[u8]| text[0] == b'(' && text[2] == b')';
    input.lines().all(|line| line.contains(' ') && line.split(' ').all(is_operand))
        && !input.as_bytes().windows(3).any(is_bare_bracket)
}

/// Up to `longest` operands, with operators between them.
fn expression(rng: &mut Rng, depth: usize, longest: u8) -> String {
    let mut text = operand(rng, depth, longest);
    for _ in 1..rng.u8(2..=longest) {
        text += if rng.bool() { " + " } else { " * " };
        text += &operand(rng, depth, longest);
    }
    text
}

fn operand(rng: &mut Rng, depth: usize, longest: u8) -> String {
    if depth < DEEPEST && rng.u8(..100) < [35, 22][depth] {
        format!("({})", expression(rng, depth + 1, longest))
    } else {
        rng.u8(2..=9).to_string()
    }
}
