//! # [Monster Messages](https://adventofcode.com/2020/day/19)
//!
//! Count the messages that a grammar allows, before and after two of its rules become loops.
//!
//! Real grammars say: some words of rule 42, then fewer words of rule 31, where every word is eight
//! letters from `a` and `b`. Such a word is one byte, so each of the two rules is a set of 256 bits
//! and a message takes a look-up for each word. That shape is checked. Any other grammar, recursive
//! or ambiguous, goes to Earley's algorithm.

mod earley;
mod grammar;
mod sample;
#[cfg(test)]
mod tests;
mod words;

use advent_puzzle::prelude::*;
use grammar::Grammar;

/// The rules and the messages.
pub struct Transmission {
    grammar: Grammar,
    /// One message a line.
    messages: String,
    /// The answers to both parts, if the grammar has the real shape.
    by_words: Option<[usize; 2]>,
}

#[inline(always)]
fn message(input: &str) -> Parsed<'_, &str> {
    let (eights, _) = input.as_bytes().as_chunks::<8>();
    let spelt = 8 * eights.iter().take_while(|&eight| words::spell(eight).is_some()).count();
    match spelt + input[spelt..].bytes().take_while(u8::is_ascii_alphabetic).count() {
        0 => context("a message of letters", word).parse(input),
        length => Ok((&input[length..], &input[..length])),
    }
}

/// Reads one rule a line, a blank line, and one message a line.
#[aoc_generator(day19)]
pub fn parse(input: &str) -> Result<Transmission> {
    let (grammar, (), (text, messages)) = parse_all(
        (grammar::grammar, blank_line, nom::combinator::consumed(lines(message))),
        input,
    )?;
    let by_words = words::count(&grammar, &messages);
    Ok(Transmission { grammar, messages: text.into(), by_words })
}

/// The messages that match rule 0.
#[aoc(day19, part1)]
pub fn part1(transmission: &Transmission) -> Result<usize> {
    match transmission.by_words {
        Some([matches, _]) => Ok(matches),
        None => earley::count(&transmission.grammar, &transmission.messages),
    }
}

/// The messages that match rule 0 once rules 8 and 11 are loops.
#[aoc(day19, part2)]
pub fn part2(transmission: &Transmission) -> Result<usize> {
    match transmission.by_words {
        Some([_, matches]) => Ok(matches),
        None => earley::count(&with_loops(&transmission.grammar)?, &transmission.messages),
    }
}

fn with_loops(grammar: &Grammar) -> Result<Grammar> {
    let [repeat, nest, left, right] = [8, 11, 42, 31].map(|number| {
        grammar.find(number).ok_or_else(|| Error::new(format!("the loops need a rule {number}")))
    });
    let (repeat, nest, left, right) = (repeat?, nest?, left?, right?);
    let mut looped = grammar.clone();
    looped.redefine(repeat, &[&[left], &[left, repeat]]);
    looped.redefine(nest, &[&[left, right], &[left, nest, right]]);
    Ok(looped)
}

day!(2020, 19, "Monster Messages");
