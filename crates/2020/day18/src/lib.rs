//! # [Operation Order](https://adventofcode.com/2020/day/18)
//!
//! Work out sums and products under two odd precedences: strictly from left to right, and then with
//! `+` before `*`.
//!
//! **An operation waits on a stack until an operator that binds no more tightly, or a `)`, shows
//! that its right side is complete.** This is the shunting-yard algorithm.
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

use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::combinator::{consumed, cut, eof, peek, value};
use nom::multi::{fold_many0, many0_count};
use nom::sequence::{preceded, terminated};

const MOST_NESTING: usize = 10_000;
/// Arithmetic stops here. No operation but multiplying by 0 leads back down, and that is exact.
const TOO_LARGE: u64 = u64::MAX;

/// The expressions, one for each line.
pub struct Homework(Vec<Expression>);

struct Expression(Operand, Vec<(Operator, Operand)>);

/// A number, with the brackets that open before it and close after it.
struct Operand {
    opens: usize,
    number: u64,
    closes: usize,
}

#[derive(Clone, Copy)]
enum Operator {
    Plus,
    Times,
}

/// How tightly `+` binds, and `*`. The higher goes first.
type Precedence = [u8; 2];

const LEFT_TO_RIGHT: Precedence = [1, 1];
const ADDITION_FIRST: Precedence = [2, 1];

enum Waiting {
    Bracket,
    /// A left side and an operator, whose right side is not complete yet.
    Operation(u64, Operator),
}

struct Calculator {
    precedence: Precedence,
    stack: Vec<Waiting>,
}

impl Calculator {
    /// Does the waiting operations that bind at least this tightly, back to the last bracket.
    fn finish(&mut self, mut right: u64, tightness: u8) -> u64 {
        while let Some(&Waiting::Operation(left, operator)) = self.stack.last()
            && self.precedence[operator as usize] >= tightness
        {
            self.stack.pop();
            right = match operator {
                Operator::Plus => left.saturating_add(right),
                Operator::Times => left.saturating_mul(right),
            };
        }
        right
    }

    /// The operand's number, or the value of the brackets that it closes.
    fn read(&mut self, operand: &Operand) -> u64 {
        self.stack.extend((0..operand.opens).map(|_| Waiting::Bracket));
        let mut value = operand.number;
        for _ in 0..operand.closes {
            value = self.finish(value, 0);
            self.stack.pop();
        }
        value
    }

    fn evaluate(&mut self, Expression(first, others): &Expression) -> u64 {
        let mut value = self.read(first);
        for (operator, operand) in others {
            let left = self.finish(value, self.precedence[*operator as usize]);
            self.stack.push(Waiting::Operation(left, *operator));
            value = self.read(operand);
        }
        self.finish(value, 0)
    }
}

/// What `parser` reads, with any spaces after it.
fn token<'a, T>(parser: impl TextParser<'a, T>) -> impl TextParser<'a, T> {
    terminated(parser, many0_count(literal(" ")))
}

fn operator(input: &str) -> Parsed<'_, Operator> {
    let sign = |text, operator| value(operator, literal(text));
    token(alt((sign("+", Operator::Plus), sign("*", Operator::Times)))).parse(input)
}

fn operand(input: &str) -> Parsed<'_, Operand> {
    let brackets = |bracket| many0_count(token(literal(bracket)));
    (brackets("("), token(context("a number or `(`", number)), brackets(")"))
        .map(|(opens, number, closes)| Operand { opens, number, closes })
        .parse(input)
}

fn expression(input: &str) -> Parsed<'_, Expression> {
    // After an operator an operand must come, and `cut` keeps its error from being passed over.
    let steps = fold_many0(
        (operator, cut(operand)),
        || Vec::with_capacity(16),
        |mut steps, step| {
            steps.push(step);
            steps
        },
    );
    let end = context("`+`, `*` or `)`", peek(alt((literal("\n"), eof))));
    let mut line = preceded(many0_count(literal(" ")), terminated(consumed((operand, steps)), end));
    let (rest, (text, (first, others))) = line.parse(input)?;
    balanced(text)?;
    Ok((rest, Expression(first, others)))
}

/// What the grammar leaves unsaid: that the brackets pair up.
fn balanced(line: &str) -> Parsed<'_, ()> {
    let mut depth = 0_usize;
    for (at, byte) in line.bytes().enumerate() {
        depth = match (depth + usize::from(byte == b'(')).checked_sub((byte == b')').into()) {
            Some(depth @ ..=MOST_NESTING) => depth,
            Some(_) => {
                return Err(reject(&line[at..], format!("brackets may nest {MOST_NESTING} deep")));
            }
            None => return Err(reject(&line[at..], "this `)` closes nothing")),
        };
    }
    let end = &line[line.len()..];
    if depth == 0 { Ok((end, ())) } else { Err(reject(end, "the line ends with a `(` still open")) }
}

/// Reads one expression a line.
#[aoc_generator(day18)]
pub fn parse(input: &str) -> Result<Homework> {
    parse_all(lines(expression), input).map(Homework)
}

/// The sum of the lines, each worked out from left to right.
#[aoc(day18, part1)]
pub fn part1(homework: &Homework) -> Result<u128> {
    total(homework, LEFT_TO_RIGHT)
}

/// The sum of the lines, each worked out with addition first.
#[aoc(day18, part2)]
pub fn part2(homework: &Homework) -> Result<u128> {
    total(homework, ADDITION_FIRST)
}

fn total(homework: &Homework, precedence: Precedence) -> Result<u128> {
    let mut calculator = Calculator { precedence, stack: Vec::new() };
    let values = homework.0.iter().map(|line| calculator.evaluate(line));
    let checked = |(line, value)| match value {
        TOO_LARGE => {
            Err(Error::new(format!("a line's value must be below {TOO_LARGE}")).at(line, 1))
        }
        value => Ok(u128::from(value)),
    };
    (1..).zip(values).map(checked).sum()
}

day!(
    2020, 18, "Operation Order",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
