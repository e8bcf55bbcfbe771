//! # [Operation Order](https://adventofcode.com/2020/day/18)
//!
//! Work out sums and products under two odd precedences: strictly from left to right, and then with
//! `+` before `*`.
//!
//! **Whatever has been read comes to a factor times a term, and the next operand joins the term.**
//! The two rules differ only in whether a `+` multiplies those out first. A bracket puts the pair on
//! a stack.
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

/// How many brackets open, a number, and how many close.
struct Operand(usize, u64, usize);

#[derive(Clone, Copy)]
enum Operator {
    Plus,
    Times,
}

/// An expression as far as it has been worked out. Its value is `factor * term`.
#[derive(Clone, Copy)]
struct Working {
    factor: u64,
    term: u64,
}

impl Working {
    const EMPTY: Self = Self { factor: 1, term: 0 };

    fn value(self) -> u64 {
        self.factor.saturating_mul(self.term)
    }

    fn add(self, operand: u64) -> Self {
        Self { term: self.term.saturating_add(operand), ..self }
    }
}

impl Expression {
    /// `before_plus` says what becomes of the working when a `+` follows.
    fn value(&self, before_plus: impl Fn(Working) -> Working) -> u64 {
        let (mut working, mut outer) = (Working::EMPTY, Vec::with_capacity(8));
        let steps = self.1.iter().map(|(operator, operand)| (*operator, operand));
        for (operator, &Operand(opens, number, closes)) in
            [(Operator::Plus, &self.0)].into_iter().chain(steps)
        {
            working = match operator {
                Operator::Plus => before_plus(working),
                Operator::Times => Working { factor: working.value(), term: 0 },
            };
            for _ in 0..opens {
                outer.push(std::mem::replace(&mut working, Working::EMPTY));
            }
            working = working.add(number);
            for _ in 0..closes {
                working = outer.pop().expect("the brackets are balanced").add(working.value());
            }
        }
        working.value()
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
        .map(|(opens, number, closes)| Operand(opens, number, closes))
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
    let multiply_out = |working: Working| Working::EMPTY.add(working.value());
    total(homework.0.iter().map(|line| line.value(multiply_out)))
}

/// The sum of the lines, each worked out with addition first.
#[aoc(day18, part2)]
pub fn part2(homework: &Homework) -> Result<u128> {
    total(homework.0.iter().map(|line| line.value(|working| working)))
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
