//! # [Monster Messages](https://adventofcode.com/2020/day/19)
//!
//! Count the messages that a grammar allows, before and after two of its rules become loops.
//!
//! **Real grammars ask for some words of rule 42, then fewer of rule 31, and every word fits a
//! byte.** A word is eight letters from `a` and `b`, so each of the two rules is a set of 256 bits
//! and a message takes a look-up for each word. That shape is checked. Any other grammar, recursive
//! or ambiguous, goes to Earley's algorithm.
//!
//! Techniques: parsing, bit sets.
//!
//! Limits: any grammar of rule numbers and quoted letters. One without the real shape gets 30
//! million steps a part. Rule 0 must be able to terminate, and part 2 needs rules 8, 11, 31 and 42.

mod earley;
mod grammar;
mod sample;
#[cfg(test)]
mod tests;
mod words;

use advent_puzzle::prelude::*;
use grammar::Grammar;
use words::Shape;

/// The rules and the messages.
pub struct Transmission {
    grammar: Grammar,
    messages: Vec<String>,
}

/// Reads one rule a line, a blank line, and one message a line.
#[aoc_generator(day19)]
pub fn parse(input: &str) -> Result<Transmission> {
    let message = context("a message of letters", word).map(String::from);
    let (grammar, (), messages) = parse_all((grammar::grammar, blank_line, lines(message)), input)?;
    Ok(Transmission { grammar, messages })
}

/// The messages that match rule 0.
#[aoc(day19, part1)]
pub fn part1(transmission: &Transmission) -> Result<usize> {
    let Some(shape) = Shape::of(&transmission.grammar) else { return part1_plain(transmission) };
    Ok(transmission.messages.iter().filter(|message| shape.matches(message)).count())
}

/// Part 1 by Earley's algorithm, whatever the grammar.
#[aoc(day19, part1, plain)]
pub fn part1_plain(transmission: &Transmission) -> Result<usize> {
    earley::count(&transmission.grammar, &transmission.messages)
}

/// The messages that match rule 0 once rules 8 and 11 are loops.
#[aoc(day19, part2)]
pub fn part2(transmission: &Transmission) -> Result<usize> {
    let Some(shape) = Shape::of(&transmission.grammar) else { return part2_plain(transmission) };
    Ok(transmission.messages.iter().filter(|message| shape.matches_with_loops(message)).count())
}

/// Part 2 by Earley's algorithm, whatever the grammar.
#[aoc(day19, part2, plain)]
pub fn part2_plain(transmission: &Transmission) -> Result<usize> {
    earley::count(&with_loops(&transmission.grammar)?, &transmission.messages)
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
