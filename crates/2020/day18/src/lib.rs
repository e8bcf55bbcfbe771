//! # [Operation Order](https://adventofcode.com/2020/day/18)
//!
//! Work out sums and products under two odd precedences: strictly from left to right, and then with
//! `+` before `*`.
//!
//! **An unfinished expression can only add to its next operand and multiply it, so two numbers
//! hold its state.** The two rules differ only in what `+` does to them. A bracket puts that state
//! on a stack.
//!
//! Brackets open just before a number and close just after one, so the grammar needs no recursion:
//!
//! ```text
//! expression = operand (operator operand)*
//! operand    = "("* number ")"*
//! operator   = "+" | "*"
//! ```
//!
//! Techniques: parsing, stacks.
//!
//! Limits: brackets nest up to 10,000 deep. Numbers fit 64 bits, and a line's value must be below
//! 2⁶⁴ − 1.

mod sample;
#[cfg(test)]
mod tests;

use std::cell::Cell;

use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::character::complete::char;
use nom::combinator::{cut, eof, peek};
use nom::multi::{fold_many0, many0_count};
use nom::sequence::terminated;

const MOST_NESTING: usize = 10_000;
/// Arithmetic stops here. No operation but multiplying by 0 leads back down, and that is exact.
const TOO_LARGE: u64 = u64::MAX;

#[derive(Clone, Copy)]
enum Operator {
    Plus,
    Times,
}

/// A number, and how many brackets open before it and close after it.
struct Operand {
    opens: usize,
    number: u64,
    closes: usize,
}

/// Each line's value from left to right, and with addition first.
pub struct Homework(Vec<[u64; 2]>);

/// An expression that awaits an operand. With it, its value is `factor * (term + operand)`.
#[derive(Clone, Copy)]
struct Pending {
    factor: u64,
    term: u64,
}

impl Pending {
    const EMPTY: Self = Self { factor: 1, term: 0 };

    fn finish(self, operand: u64) -> u64 {
        self.factor.saturating_mul(self.term.saturating_add(operand))
    }
}

/// A line, worked out under both rules as far as it has been read.
struct Working {
    pending: [Pending; 2],
    last: [u64; 2],
    /// What is pending outside each open bracket.
    outer: Vec<[Pending; 2]>,
}

impl Working {
    fn values(&self) -> [u64; 2] {
        [0, 1].map(|rule| self.pending[rule].finish(self.last[rule]))
    }

    fn take(&mut self, operator: Operator, operand: &Operand) {
        let Pending { factor, term } = self.pending[1];
        self.pending = match operator {
            Operator::Times => self.values().map(|factor| Pending { factor, term: 0 }),
            Operator::Plus => [
                Pending { factor: 1, term: self.values()[0] },
                Pending { factor, term: term.saturating_add(self.last[1]) },
            ],
        };
        for _ in 0..operand.opens {
            self.outer.push(std::mem::replace(&mut self.pending, [Pending::EMPTY; 2]));
        }
        self.last = [operand.number; 2];
        for _ in 0..operand.closes {
            self.last = self.values();
            self.pending = self.outer.pop().expect("the parser counts the open brackets");
        }
    }
}

/// What `parser` reads, with any spaces after it.
fn token<'a, T>(parser: impl TextParser<'a, T>) -> impl TextParser<'a, T> {
    let spaces =
        |input: &'a str| Ok((&input[input.bytes().take_while(|&it| it == b' ').count()..], ()));
    terminated(parser, spaces)
}

fn operator<'a>() -> impl TextParser<'a, Operator> {
    token(one_byte("`+` or `*`", |sign| match sign {
        b'+' => Some(Operator::Plus),
        b'*' => Some(Operator::Times),
        _ => None,
    }))
}

/// A `(` or a `)`. `depth` counts the brackets that are open.
fn bracket<'a, const SYMBOL: char>(depth: &Cell<usize>) -> impl TextParser<'a, usize> {
    move |input| {
        let (rest, _) = token(char(SYMBOL)).parse(input)?;
        match depth.get().checked_add_signed(if SYMBOL == '(' { 1 } else { -1 }) {
            Some(new @ ..=MOST_NESTING) => Ok((rest, depth.replace(new))),
            Some(_) => Err(reject(input, format!("brackets may nest {MOST_NESTING} deep"))),
            None => Err(reject(input, "this `)` closes nothing")),
        }
    }
}

fn operand<'a>(depth: &Cell<usize>) -> impl TextParser<'a, Operand> {
    let number = token(context("a number or `(`", number));
    (many0_count(bracket::<'('>(depth)), number, many0_count(bracket::<')'>(depth)))
        .map(|(opens, number, closes)| Operand { opens, number, closes })
}

fn expression(input: &str) -> Parsed<'_, [u64; 2]> {
    let depth = Cell::new(0);
    let mut working = Working { pending: [Pending::EMPTY; 2], last: [0; 2], outer: Vec::new() };
    let (rest, first) = operand(&depth).parse(input.trim_start_matches(' '))?;
    working.take(Operator::Plus, &first);
    // After an operator an operand must come, and `cut` keeps its error from being passed over.
    let step = (operator(), cut(operand(&depth)));
    let steps = fold_many0(step, || (), |(), (sign, next)| working.take(sign, &next));
    let end = context("`+`, `*` or `)`", peek(alt((literal("\n"), eof))));
    let (rest, _) = (steps, end).parse(rest)?;
    match depth.get() {
        0 => Ok((rest, working.values())),
        _ => Err(reject(rest, "the line ends with a `(` still open")),
    }
}

/// Reads one expression a line, and works it out under both rules in the same pass.
#[aoc_generator(day18)]
pub fn parse(input: &str) -> Result<Homework> {
    parse_all(lines(expression), input).map(Homework)
}

/// The sum of the lines, each worked out from left to right.
#[aoc(day18, part1)]
pub fn part1(homework: &Homework) -> Result<u128> {
    total(homework.0.iter().map(|&[left_to_right, _]| left_to_right))
}

/// The sum of the lines, each worked out with addition first.
#[aoc(day18, part2)]
pub fn part2(homework: &Homework) -> Result<u128> {
    total(homework.0.iter().map(|&[_, addition_first]| addition_first))
}

fn total(values: impl Iterator<Item = u64>) -> Result<u128> {
    let checked = |(line, value)| match value {
        TOO_LARGE => {
            Err(Error::new(format!("a line's value must be below {TOO_LARGE}")).at(line, 1))
        }
        value => Ok(u128::from(value)),
    };
    (1..).zip(values).map(checked).sum()
}

day!(2020, 18, "Operation Order");
