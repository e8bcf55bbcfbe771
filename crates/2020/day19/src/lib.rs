//! # [Monster Messages](https://adventofcode.com/2020/day/19)
//!
//! Count the messages that a grammar allows, before and after two of its rules become loops.
//!
//! **Ask of a rule not whether it matches, but for every place where a match can end.** Then loops
//! need no special care.
//!
//! Techniques: recursion, parsing, bit sets.
//!
//! Limits: any grammar of rule numbers and quoted letters. One without the real shape gets 30
//! million steps a part. Rule 0 must be able to terminate, and part 2 needs rules 8, 11, 31 and 42.
//! The plain solver refuses rules that nest over 300 deep, as one that begins with itself does.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::multi::separated_list1;
use nom::sequence::{delimited, separated_pair};
use rustc_hash::FxHashMap;

const MOST_STEPS: u64 = 30_000_000;
const DEEPEST: usize = 300;

#[derive(Clone, Copy)]
enum Term {
    Letter(u8),
    Rule(u32),
}

/// For each rule's number, the sequences that it may stand for.
type Rules = FxHashMap<u32, Vec<Vec<Term>>>;

/// The rules and the messages.
pub struct Transmission {
    rules: Rules,
    messages: Vec<String>,
}

struct Matcher<'a> {
    rules: &'a Rules,
    budget: Budget,
}

impl Matcher<'_> {
    /// Every place in `message` where `term` can end, if it begins at one of `starts`.
    fn ends(
        &mut self,
        term: Term,
        message: &[u8],
        starts: &[usize],
        depth: usize,
    ) -> Result<Vec<usize>> {
        self.budget.spend(1 + starts.len() as u64)?;
        ensure!(depth <= DEEPEST, "the rules nest more than {DEEPEST} deep");
        let mut ends = Vec::new();
        match term {
            // This is what stops a rule that uses itself.
            _ if starts.is_empty() => {}
            Term::Letter(letter) => {
                let found = starts.iter().filter(|&&start| message.get(start) == Some(&letter));
                ends.extend(found.map(|start| start + 1));
            }
            Term::Rule(number) => {
                for sequence in &self.rules[&number] {
                    let mut places = starts.to_vec();
                    for &inner in sequence {
                        places = self.ends(inner, message, &places, depth + 1)?;
                    }
                    ends.extend(places);
                }
            }
        }
        ends.sort_unstable();
        ends.dedup();
        Ok(ends)
    }
}

fn count_matches(rules: &Rules, messages: &[String]) -> Result<usize> {
    let mut matcher = Matcher { rules, budget: Budget::new(MOST_STEPS) };
    let mut count = 0;
    for message in messages {
        let ends = matcher.ends(Term::Rule(0), message.as_bytes(), &[0], 0)?;
        count += usize::from(ends.contains(&message.len()));
    }
    Ok(count)
}

fn with_loops(rules: &Rules) -> Result<Rules> {
    if let Some(number) = [8, 11, 42, 31].iter().find(|number| !rules.contains_key(number)) {
        bail!("the loops need a rule {number}");
    }
    let sequence = |numbers: &[u32]| numbers.iter().copied().map(Term::Rule).collect();
    let mut looped = rules.clone();
    looped.insert(8, vec![sequence(&[42]), sequence(&[42, 8])]);
    looped.insert(11, vec![sequence(&[42, 31]), sequence(&[42, 11, 31])]);
    Ok(looped)
}

fn term(input: &str) -> Parsed<'_, Term> {
    let letter = one_byte("a letter", |byte| byte.is_ascii_alphabetic().then_some(byte));
    let quoted = delimited(literal("\""), letter, literal("\""));
    let term = alt((number.map(Term::Rule), quoted.map(Term::Letter)));
    context("a rule's number or a quoted letter", term).parse(input)
}

/// The rules by number. Rule 0 and every rule that is used must be defined once.
fn by_number(list: Vec<(u32, Vec<Vec<Term>>)>) -> Result<Rules> {
    let mut line_of = FxHashMap::default();
    for (&(number, _), line) in list.iter().zip(1..) {
        if line_of.insert(number, line).is_some() {
            return Err(Error::new(format!("rule {number} is defined twice")).at(line, 1));
        }
    }
    ensure!(line_of.contains_key(&0), "rule 0 is never defined");
    for (user, sequences) in &list {
        for term in sequences.iter().flatten() {
            if let Term::Rule(used) = term
                && !line_of.contains_key(used)
            {
                return Err(
                    Error::new(format!("rule {used} is never defined")).at(line_of[user], 1)
                );
            }
        }
    }
    Ok(list.into_iter().collect())
}

/// Reads one rule a line, a blank line, and one message a line.
#[aoc_generator(day19)]
pub fn parse(input: &str) -> Result<Transmission> {
    let sequences = separated(" | ", separated_list1(literal(" "), term));
    let rule = separated_pair(number, literal(": "), sequences);
    let message = context("a message of letters", word).map(String::from);
    let (rules, (), messages) = parse_all((lines(rule), blank_line, lines(message)), input)?;
    Ok(Transmission { rules: by_number(rules)?, messages })
}

/// The messages that match rule 0.
#[aoc(day19, part1, plain)]
pub fn part1_plain(transmission: &Transmission) -> Result<usize> {
    count_matches(&transmission.rules, &transmission.messages)
}

/// The messages that match rule 0 once rules 8 and 11 are loops.
#[aoc(day19, part2, plain)]
pub fn part2_plain(transmission: &Transmission) -> Result<usize> {
    count_matches(&with_loops(&transmission.rules)?, &transmission.messages)
}

/// Part 1, tuned.
#[aoc(day19, part1)]
pub fn part1(transmission: &Transmission) -> Result<usize> {
    fast::count(transmission)
}

/// Part 2, tuned.
#[aoc(day19, part2)]
pub fn part2(transmission: &Transmission) -> Result<usize> {
    fast::count_with_loops(transmission)
}

day!(
    2020, 19, "Monster Messages",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
