//! # [Extended Polymerization](https://adventofcode.com/2021/day/14)
//!
//! Rules insert an element between neighbouring pairs, so the polymer nearly doubles at each step.
//! Compare its commonest and rarest elements after 10 steps, and after 40.
//!
//! **What becomes of a pair does not depend on where it is, so it is enough to count pairs.**
//!
//! Techniques: counting by kind, simulation.
//!
//! Limits: elements are capital letters. A pair with no rule stays as it is.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Tally;
use advent_puzzle::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashMap;

type Element = u8;
type Pair = (Element, Element);

/// A template, and the element that each rule inserts.
pub struct Manual {
    template: Vec<Element>,
    rules: FxHashMap<Pair, Element>,
}

impl Manual {
    fn grown(&self, (left, right): Pair) -> Vec<Pair> {
        match self.rules.get(&(left, right)) {
            Some(&middle) => vec![(left, middle), (middle, right)],
            None => vec![(left, right)],
        }
    }

    fn spread_after(&self, steps: u64) -> Result<u64> {
        let pairs: Tally<Pair> = self.template.iter().copied().tuple_windows().collect();
        // Every element but the very first is the right half of one pair.
        let mut elements: Tally<Element> = [self.template[0]].into_iter().collect();
        for (&(_, right), count) in pairs.after(steps, |&pair| self.grown(pair))?.iter() {
            elements.add(right, count)?;
        }
        let extremes = elements.iter().map(|(_, count)| count).minmax().into_option();
        Ok(extremes.map_or(0, |(rarest, commonest)| commonest - rarest))
    }
}

fn element(input: &str) -> Parsed<'_, Element> {
    one_byte("a capital letter", |byte| byte.is_ascii_uppercase().then_some(byte)).parse(input)
}

/// Reads the template, a blank line and one rule a line.
#[aoc_generator(day14)]
pub fn parse(input: &str) -> Result<Manual> {
    let mut rules = FxHashMap::default();
    let rule = |line| {
        let (rest, (pair, _, middle)) =
            ((element, element), literal(" -> "), element).parse(line)?;
        if *rules.entry(pair).or_insert(middle) != middle {
            return Err(reject(line, "this pair already has a different rule"));
        }
        Ok((rest, ()))
    };
    let template = run_of("a capital letter", |byte| byte.is_ascii_uppercase());
    let (template, ..) = parse_all((template, blank_line, lines(rule)), input)?;
    Ok(Manual { template: template.into(), rules })
}

/// The commonest element's count less the rarest's, after 10 steps.
#[aoc(day14, part1)]
pub fn part1(manual: &Manual) -> Result<u64> {
    manual.spread_after(10)
}

/// The commonest element's count less the rarest's, after 40 steps.
#[aoc(day14, part2)]
pub fn part2(manual: &Manual) -> Result<u64> {
    manual.spread_after(40)
}

day!(
    2021, 14, "Extended Polymerization",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
