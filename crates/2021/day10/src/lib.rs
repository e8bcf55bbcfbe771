//! # [Syntax Scoring](https://adventofcode.com/2021/day/10)
//!
//! Check lines of brackets. A stack holds the closers that are due. A line is corrupt at the first
//! closer that is not on top, and incomplete if it ends with any left.
//!
//! A pair such as `()` changes nothing, and striking pairs out with vectors removes most of the text
//! before the stack sees it. Whether a bracket opens or closes is a coin toss to the processor, so
//! the loop over the rest does not ask: each is written just above the top, which then moves up or
//! down by one.

mod pairs;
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

/// For a bracket, its kind's place in [`BRACKETS`] from 1: positive to open, negative to close.
const KINDS: [i8; 256] = {
    let (mut kinds, mut index) = ([0; 256], 0);
    while index < BRACKETS.len() {
        kinds[BRACKETS[index].0 as usize] = index as i8 + 1;
        kinds[BRACKETS[index].1 as usize] = -(index as i8 + 1);
        index += 1;
    }
    kinds
};

/// What is wrong with a line, if anything.
enum Verdict {
    Complete,
    Corrupt { penalty: u64 },
    Incomplete { score: u128 },
}

/// The scores of all the lines.
#[derive(Default)]
pub struct Scores {
    penalties: u64,
    completions: Vec<u128>,
}

/// Open kinds from index 1. Index 0 holds a value that no byte closes.
type Stack = [i8; MOST_NESTING + 2];

fn line<'a>(input: &'a str, open: &mut Stack, deepest: usize) -> Parsed<'a, Verdict> {
    let kind = |byte: u8| KINDS[usize::from(byte)];
    let mut depth = 0_usize;
    let stop = input.bytes().map(kind).position(|kind| {
        if depth > deepest {
            return true;
        }
        // As one comparison, which the compiler cannot split into two branches.
        let fault = kind.wrapping_add(open[depth]) & (kind.wrapping_sub(1) >> 7);
        if fault != 0 {
            return true;
        }
        open[depth + 1] = kind;
        depth = depth.wrapping_add_signed(isize::from(kind >> 7 | 1));
        false
    });
    let stop = stop.unwrap_or(input.len());
    if depth > deepest {
        return Err(reject(&input[stop - 1..], format!("brackets may nest {deepest} deep")));
    }
    let rest = &input[stop..];
    if stop == 0 || rest.bytes().next().is_some_and(|byte| byte != b'\n') {
        let (rest, unread) = run_of("a bracket", |byte| kind(byte) != 0).parse(rest)?;
        let (.., penalty) = BRACKETS[usize::from(kind(unread.as_bytes()[0]).unsigned_abs()) - 1];
        return Ok((rest, Verdict::Corrupt { penalty }));
    }
    let digit = |score: u128, &kind: &i8| score.saturating_mul(5).saturating_add(kind as u128);
    let score = open[1..=depth].iter().rev().fold(0, digit);
    Ok((rest, if depth == 0 { Verdict::Complete } else { Verdict::Incomplete { score } }))
}

/// Reads and scores one line of brackets after another.
#[aoc_generator(day10)]
pub fn parse(input: &str) -> Result<Scores> {
    let shortened = String::from_utf8(pairs::strike_out(input)).ok();
    // An error must come from the original, where its column and depth are true.
    let quick = shortened.and_then(|text| score(&text, MOST_NESTING - pairs::ROUNDS).ok());
    quick.map_or_else(|| score(input, MOST_NESTING), Ok)
}

fn score(input: &str, deepest: usize) -> Result<Scores> {
    let mut open: Stack = [i8::MAX; _];
    let mut scores = Scores::default();
    let record = |verdict| match verdict {
        Verdict::Complete => {}
        Verdict::Corrupt { penalty } => scores.penalties += penalty,
        Verdict::Incomplete { score } => scores.completions.push(score),
    };
    parse_all(for_each_line(|input| line(input, &mut open, deepest), record), input)?;
    Ok(scores)
}

/// The total penalty of the corrupt lines.
#[aoc(day10, part1)]
pub fn part1(scores: &Scores) -> u64 {
    scores.penalties
}

/// The middle score of the incomplete lines.
#[aoc(day10, part2)]
pub fn part2(scores: &Scores) -> Result<u128> {
    let count = scores.completions.len();
    ensure!(count % 2 == 1, "{count} lines are incomplete, so no score is in the middle");
    let middle = *scores.completions.clone().select_nth_unstable(count / 2).1;
    ensure!(middle != TOO_LARGE, "the middle score does not fit in 128 bits");
    Ok(middle)
}

day!(2021, 10, "Syntax Scoring");
