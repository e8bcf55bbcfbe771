//! # [Syntax Scoring](https://adventofcode.com/2021/day/10)
//!
//! Check lines of brackets. Score those that close the wrong one, and those that leave some open.
//!
//! **A stack holds the brackets that are open.** A line is corrupt at the first closer that does not
//! match the top, and incomplete if it ends with any left.
//!
//! Techniques: stacks.
//!
//! Limits: brackets nest up to 1,000 deep. Part 2 needs an odd number of incomplete lines, with a
//! middle score that fits 128 bits.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const MOST_NESTING: usize = 1000;
/// Each opener, its closer and the penalty for a wrong one. Completions score in this order.
const BRACKETS: [(u8, u8, u64); 4] =
    [(b'(', b')', 3), (b'[', b']', 57), (b'{', b'}', 1197), (b'<', b'>', 25137)];
/// Stands for every score that is too large to hold, all of which sort last.
const TOO_LARGE: u128 = u128::MAX;

/// What is wrong with a line, if anything.
enum Verdict {
    Complete,
    Corrupt { penalty: u64 },
    Incomplete { score: u128 },
}

/// The verdict on each line.
#[derive(Default)]
pub struct Scores(Vec<Verdict>);

/// Whether a bracket opens, and its place in [`BRACKETS`].
fn bracket(byte: u8) -> Option<(bool, usize)> {
    let kind = BRACKETS.iter().position(|&(opener, closer, _)| byte == opener || byte == closer)?;
    Some((byte == BRACKETS[kind].0, kind))
}

fn line(input: &str) -> Parsed<'_, Verdict> {
    let is_bracket = |byte| matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'<' | b'>');
    let (rest, text) = run_of("a bracket", is_bracket).parse(input)?;
    let mut open = Vec::with_capacity(text.len());
    for (column, (opens, kind)) in text.bytes().filter_map(bracket).enumerate() {
        if opens && open.len() == MOST_NESTING {
            return Err(reject(&input[column..], format!("brackets may nest {MOST_NESTING} deep")));
        } else if opens {
            open.push(kind);
        } else if open.pop() != Some(kind) {
            return Ok((rest, Verdict::Corrupt { penalty: BRACKETS[kind].2 }));
        }
    }
    let digit = |score: u128, &kind| score.saturating_mul(5).saturating_add(kind as u128 + 1);
    let score = open.iter().rev().fold(0, digit);
    Ok((rest, if open.is_empty() { Verdict::Complete } else { Verdict::Incomplete { score } }))
}

/// Reads and judges one line of brackets after another.
#[aoc_generator(day10)]
pub fn parse(input: &str) -> Result<Scores> {
    parse_all(lines(line), input).map(Scores)
}

/// The total penalty of the corrupt lines.
#[aoc(day10, part1)]
pub fn part1(scores: &Scores) -> u64 {
    scores
        .0
        .iter()
        .map(|line| if let Verdict::Corrupt { penalty } = line { *penalty } else { 0 })
        .sum()
}

/// The middle score of the incomplete lines.
#[aoc(day10, part2)]
pub fn part2(scores: &Scores) -> Result<u128> {
    let score =
        |line: &Verdict| if let Verdict::Incomplete { score } = *line { Some(score) } else { None };
    let mut completions: Vec<_> = scores.0.iter().filter_map(score).collect();
    let count = completions.len();
    ensure!(count % 2 == 1, "{count} lines are incomplete, so no score is in the middle");
    let middle = *completions.select_nth_unstable(count / 2).1;
    ensure!(middle != TOO_LARGE, "the middle score does not fit in 128 bits");
    Ok(middle)
}

day!(2021, 10, "Syntax Scoring");
