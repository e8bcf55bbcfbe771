//! # [Syntax Scoring](https://adventofcode.com/2021/day/10)
//!
//! Check lines of brackets. Score those that close the wrong one, and those that leave some open.
//!
//! **A stack holds the brackets that are open.** A line is corrupt at the first closer that does
//! not match the top, and incomplete if it ends with any left.
//!
//! Techniques: stacks.
//!
//! Limits: part 2 needs an odd number of incomplete lines, with a middle score that fits 128 bits.
//! A closer with nothing open makes a line corrupt.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

/// Each opener, its closer and the penalty for a wrong one. Completions score in this order.
const BRACKETS: [(u8, u8, u64); 4] =
    [(b'(', b')', 3), (b'[', b']', 57), (b'{', b'}', 1197), (b'<', b'>', 25137)];
/// Stands for every score that is too large to hold, all of which sort last.
const TOO_LARGE: u128 = u128::MAX;

#[derive(Clone, Copy)]
struct Bracket {
    opens: bool,
    /// Its place in [`BRACKETS`].
    kind: u8,
}

/// One line of brackets.
pub struct Line(Vec<Bracket>);

enum Verdict {
    /// The kind of the first closer that does not match.
    Corrupt(u8),
    /// The kinds that are still open at the end, from the outermost. A complete line has none.
    Open(Vec<u8>),
}

impl Line {
    fn check(&self) -> Verdict {
        let mut open = Vec::with_capacity(self.0.len());
        for &Bracket { opens, kind } in &self.0 {
            if opens {
                open.push(kind);
            } else if open.pop() != Some(kind) {
                return Verdict::Corrupt(kind);
            }
        }
        Verdict::Open(open)
    }
}

fn completion_score(open: &[u8]) -> u128 {
    let add = |score: u128, &kind| score.saturating_mul(5).saturating_add(u128::from(kind) + 1);
    open.iter().rev().fold(0, add)
}

fn bracket(byte: u8) -> Bracket {
    let kind = match byte {
        b'(' | b')' => 0,
        b'[' | b']' => 1,
        b'{' | b'}' => 2,
        _ => 3,
    };
    Bracket { opens: byte == BRACKETS[usize::from(kind)].0, kind }
}

/// Reads lines of brackets.
#[aoc_generator(day10)]
pub fn parse(input: &str) -> Result<Vec<Line>> {
    let is_bracket = |byte| matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'<' | b'>');
    let line =
        run_of("a bracket", is_bracket).map(|text| Line(text.bytes().map(bracket).collect()));
    parse_all(lines(line), input)
}

/// The total penalty of the corrupt lines.
#[aoc(day10, part1)]
pub fn part1(lines: &[Line]) -> u64 {
    let penalty = |line: &Line| match line.check() {
        Verdict::Corrupt(kind) => BRACKETS[usize::from(kind)].2,
        Verdict::Open(_) => 0,
    };
    lines.iter().map(penalty).sum()
}

/// The middle score of the incomplete lines.
#[aoc(day10, part2)]
pub fn part2(lines: &[Line]) -> Result<u128> {
    let score = |line: &Line| match line.check() {
        Verdict::Open(open) if !open.is_empty() => Some(completion_score(&open)),
        _ => None,
    };
    let mut scores: Vec<_> = lines.iter().filter_map(score).collect();
    let count = scores.len();
    ensure!(count % 2 == 1, "{count} lines are incomplete, so no score is in the middle");
    scores.sort_unstable();
    ensure!(scores[count / 2] != TOO_LARGE, "the middle score does not fit in 128 bits");
    Ok(scores[count / 2])
}

day!(
    2021, 10, "Syntax Scoring",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
