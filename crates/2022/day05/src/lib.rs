//! # [Supply Stacks](https://adventofcode.com/2022/day/5)
//!
//! A crane moves crates between stacks: one at a time in part 1, and several at once in part 2.
//! Which end on top?
//!
//! **Moving crates one at a time is moving them all at once and reversing them.** The drawing is
//! read in slots of three characters, so a row may end at its last crate or be padded with spaces.
//!
//! Techniques: stacks, parsing.
//!
//! Limits: stacks are numbered from 1 in order, and crates are capital letters. An empty stack adds
//! nothing to the answer. At most 1,000,000,000 crates are lifted in all.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::branch::alt;
use nom::character::complete::{space0, space1};
use nom::multi::{many0, separated_list1};
use nom::sequence::{delimited, preceded};

const MOST_LIFTED: u64 = 1_000_000_000;

/// The stacks, each from the bottom up, and the moves to make.
pub struct Procedure {
    stacks: Vec<Vec<u8>>,
    moves: Vec<Move>,
    /// The line of the first move.
    first_line: usize,
}

struct Move {
    count: u32,
    from: usize,
    to: usize,
}

/// One row of the drawing, and where it starts.
fn row(input: &str) -> Parsed<'_, (&str, Vec<Option<u8>>)> {
    let letter = one_byte("a capital letter", |byte| byte.is_ascii_uppercase().then_some(byte));
    let full = preceded(literal("["), nom::combinator::cut((letter, literal("]"))));
    let slot = alt((full.map(|(letter, _)| Some(letter)), literal("   ").map(|_| None)));
    (separated_list1(literal(" "), slot), space0, newline)
        .map(|(slots, _, ())| (input, slots))
        .parse(input)
}

fn drawing(input: &str) -> Parsed<'_, (Vec<Vec<u8>>, usize)> {
    let (label_line, rows) = many0(row).parse(input)?;
    let labels = separated_list1(space1, number::<usize>);
    let (rest, labels) = delimited(space0, labels, space0).parse(label_line)?;
    if !labels.iter().copied().eq(1..=labels.len()) {
        return Err(reject(label_line, "the stacks are not numbered from 1 in order"));
    }
    let mut stacks = vec![Vec::new(); labels.len()];
    for (level, (text, slots)) in rows.iter().rev().enumerate() {
        for (place, slot) in slots.iter().enumerate() {
            let &Some(letter) = slot else { continue };
            let stack = stacks.get_mut(place).filter(|stack| stack.len() == level);
            stack
                .ok_or_else(|| reject(&text[4 * place..], "this crate stands on nothing"))?
                .push(letter);
        }
    }
    Ok((rest, (stacks, rows.len() + 1)))
}

fn procedure(input: &str) -> Parsed<'_, Procedure> {
    let (rest, ((stacks, height), ())) = (drawing, blank_line).parse(input)?;
    let stack = |lead| preceded(literal(lead), number_in(1..=stacks.len())).map(|label| label - 1);
    let one_move = (preceded(literal("move "), number), stack(" from "), stack(" to "));
    let (rest, moves) =
        lines(one_move.map(|(count, from, to)| Move { count, from, to })).parse(rest)?;
    Ok((rest, Procedure { stacks, moves, first_line: height + 2 }))
}

impl Procedure {
    /// The crates on top, if the crane does `arrange` to each load.
    fn tops(&self, arrange: impl Fn(&mut [u8])) -> Result<String> {
        let mut stacks = self.stacks.clone();
        for (&Move { count, from, to }, line) in self.moves.iter().zip(self.first_line..) {
            let Some(kept) = stacks[from].len().checked_sub(count as usize) else {
                let message = format!("stack {} holds only {}", from + 1, stacks[from].len());
                return Err(Error::new(message).at(line, 1));
            };
            // A move within one stack puts each crate back where it was.
            if let Ok([source, target]) = stacks.get_disjoint_mut([from, to]) {
                arrange(&mut source[kept..]);
                target.extend(source.drain(kept..));
            }
        }
        let tops =
            stacks.iter().filter_map(|stack| stack.last()).map(|&top| char::from(top)).join("");
        ensure!(!tops.is_empty(), "there are no crates");
        Ok(tops)
    }
}

/// Reads the drawing, a blank line, and one move a line.
#[aoc_generator(day5)]
pub fn parse(input: &str) -> Result<Procedure> {
    let procedure = parse_all(procedure, input)?;
    let lifted: u64 = procedure.moves.iter().map(|step| u64::from(step.count)).sum();
    ensure!(lifted <= MOST_LIFTED, "{lifted} crates are lifted; the limit is {MOST_LIFTED}");
    Ok(procedure)
}

/// The crates on top when they are moved singly.
#[aoc(day5, part1)]
pub fn part1(procedure: &Procedure) -> Result<String> {
    procedure.tops(<[u8]>::reverse)
}

/// The crates on top when a load keeps its order.
#[aoc(day5, part2)]
pub fn part2(procedure: &Procedure) -> Result<String> {
    procedure.tops(|_| ())
}

day!(
    2022, 5, "Supply Stacks",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
