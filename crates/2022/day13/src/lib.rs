//! # [Distress Signal](https://adventofcode.com/2022/day/13)
//!
//! Packets are nested lists of numbers, compared item by item, with a lone number standing for a
//! list of one. Which pairs are in order, and where do two dividers fall among all the packets?
//!
//! **Compare two packets by a function that calls itself on their items, and can say "equal". A
//! divider's place follows from how many packets come before it, so nothing needs sorting.**
//!
//! Techniques: recursion, parsing.
//!
//! Limits: numbers fit 32 bits, and lists nest 500 deep. A pair of equal packets is an error in
//! part 1. A divider goes before the packets that equal it.

mod sample;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::iter::from_fn;

use advent_puzzle::prelude::*;
use nom::sequence::separated_pair;

const DEEPEST: usize = 500;
const DIVIDERS: [u32; 2] = [2, 6];

/// A packet, with each list followed by its contents: `[1,[2]]` is a list of 3 tokens, the number 1,
/// a list of 1 token and the number 2. A value is then a slice, and needs no vector of its own.
pub struct Packet(Vec<Token>);

#[derive(Clone, Copy)]
enum Token {
    Number(u32),
    List { tokens_inside: u32 },
}

/// Appends the value at the start of `input` to `tokens`.
fn value<'a>(input: &'a str, depth: usize, tokens: &mut Vec<Token>) -> Parsed<'a, ()> {
    let Some(mut rest) = input.strip_prefix('[') else {
        return context("a number or `[`", number)
            .map(|n| tokens.push(Token::Number(n)))
            .parse(input);
    };
    if depth == DEEPEST {
        return Err(reject(input, format!("lists may nest only {DEEPEST} deep")));
    }
    let head = tokens.len();
    tokens.push(Token::List { tokens_inside: 0 });
    if !rest.starts_with(']') {
        (rest, ()) = value(rest, depth + 1, tokens)?;
        while let Some(next) = rest.strip_prefix(',') {
            (rest, ()) = value(next, depth + 1, tokens)?;
        }
    }
    tokens[head] = Token::List { tokens_inside: (tokens.len() - head - 1) as u32 };
    context("`,` or `]`", literal("]")).map(drop).parse(rest)
}

fn packet(input: &str) -> Parsed<'_, Packet> {
    literal("[").parse(input)?;
    let mut tokens = Vec::with_capacity(input.find('\n').unwrap_or(input.len()) / 2);
    let (rest, ()) = value(input, 0, &mut tokens)?;
    Ok((rest, Packet(tokens)))
}

/// The items of a list. A number is its own only item.
fn items(value: &[Token]) -> impl Iterator<Item = &[Token]> {
    let mut rest = if let [Token::List { .. }, inside @ ..] = value { inside } else { value };
    from_fn(move || match *rest.first()? {
        Token::Number(_) => rest.split_off(..1),
        Token::List { tokens_inside } => rest.split_off(..=tokens_inside as usize),
    })
}

fn compare(left: &[Token], right: &[Token]) -> Ordering {
    if let ([Token::Number(left)], [Token::Number(right)]) = (left, right) {
        return left.cmp(right);
    }
    let (mut left, mut right) = (items(left), items(right));
    loop {
        match (left.next(), right.next()) {
            (Some(left), Some(right)) => match compare(left, right) {
                Ordering::Equal => {}
                decided => return decided,
            },
            (left, right) => return left.is_some().cmp(&right.is_some()),
        }
    }
}

/// Reads pairs of packets, with blank lines between the pairs.
#[aoc_generator(day13)]
pub fn parse(input: &str) -> Result<Vec<[Packet; 2]>> {
    parse_all(paragraphs(separated_pair(packet, newline, packet).map(Into::into)), input)
}

/// The sum of the places of the pairs that are in order.
#[aoc(day13, part1)]
pub fn part1(pairs: &[[Packet; 2]]) -> Result<u64> {
    let score = |([left, right], place): (&[Packet; 2], usize)| match compare(&left.0, &right.0) {
        Ordering::Less => Ok(place as u64),
        Ordering::Greater => Ok(0),
        Ordering::Equal => Err(Error::new("neither packet comes first").at(3 * place - 2, 1)),
    };
    pairs.iter().zip(1..).map(score).sum()
}

/// The product of the dividers' places.
#[aoc(day13, part2)]
pub fn part2(pairs: &[[Packet; 2]]) -> u64 {
    // Brackets round a single number change no comparison.
    let before = |divider| {
        let is_before = |packet: &&Packet| compare(&packet.0, &[Token::Number(divider)]).is_lt();
        pairs.as_flattened().iter().filter(is_before).count() as u64
    };
    (before(DIVIDERS[0]) + 1) * (before(DIVIDERS[1]) + 2)
}

day!(
    2022, 13, "Distress Signal",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
