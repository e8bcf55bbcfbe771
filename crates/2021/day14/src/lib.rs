//! # [Extended Polymerization](https://adventofcode.com/2021/day/14)
//!
//! Rules insert an element between neighbouring pairs, so the polymer nearly doubles at each step.
//! Compare its commonest and rarest elements after 10 steps, and after 40.
//!
//! **What becomes of a pair does not depend on where it is, so it is enough to count pairs.** Each
//! one with a rule turns into two others and adds one element. A pair with no rule never changes
//! again and need not be followed.
//!
//! Techniques: counting by kind.
//!
//! Limits: elements are capital letters, and a template has up to 10 million.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use itertools::{Itertools, izip};

const ELEMENTS: usize = 26;
/// Doubled 40 times, this still fits in 64 bits.
const LONGEST_TEMPLATE: usize = 10_000_000;

/// A template and its rules.
pub struct Manual {
    /// How often each element is in the template.
    elements: [u64; ELEMENTS],
    /// How often each rule's pair is in the template. One more entry gathers the other pairs.
    pairs: Vec<u64>,
    rules: Vec<Rule>,
}

struct Rule {
    inserted: usize,
    /// The two new pairs, as places in [`Manual::pairs`].
    yields: [usize; 2],
}

fn element(input: &str) -> Parsed<'_, usize> {
    let read = |byte: u8| byte.is_ascii_uppercase().then(|| usize::from(byte - b'A'));
    one_byte("a capital letter", read).parse(input)
}

/// Reads the template, a blank line and one rule a line.
#[aoc_generator(day14)]
pub fn parse(input: &str) -> Result<Manual> {
    let mut places = [[None::<u16>; ELEMENTS]; ELEMENTS];
    let mut insertions = Vec::<[usize; 3]>::new();
    let rule = |line| {
        let (rest, (left, right, _, inserted)) =
            (element, element, literal(" -> "), element).parse(line)?;
        let place = usize::from(*places[left][right].get_or_insert(insertions.len() as u16));
        match insertions.get(place) {
            None => insertions.push([left, inserted, right]),
            Some(&[_, earlier, _]) if earlier == inserted => {}
            Some(_) => return Err(reject(line, "this pair already has a different rule")),
        }
        Ok((rest, ()))
    };
    let template = run_of("a capital letter", |byte| byte.is_ascii_uppercase());
    let (template, ..) = parse_all((template, blank_line, lines(rule)), input)?;
    ensure!(
        template.len() <= LONGEST_TEMPLATE,
        "a template may have at most {LONGEST_TEMPLATE} elements"
    );

    let place =
        |left: usize, right: usize| places[left][right].map_or(insertions.len(), usize::from);
    let (mut elements, mut pairs) = ([0; ELEMENTS], vec![0; insertions.len() + 1]);
    let template = template.bytes().map(|byte| usize::from(byte - b'A'));
    template.clone().for_each(|element| elements[element] += 1);
    template.tuple_windows().for_each(|(left, right)| pairs[place(left, right)] += 1);
    let rules = insertions.iter().map(|&[left, inserted, right]| Rule {
        inserted,
        yields: [place(left, inserted), place(inserted, right)],
    });
    Ok(Manual { elements, pairs, rules: rules.collect() })
}

/// The commonest element's count less the rarest's, after 10 steps.
#[aoc(day14, part1)]
pub fn part1(manual: &Manual) -> u64 {
    spread_after(manual, 10)
}

/// The commonest element's count less the rarest's, after 40 steps.
#[aoc(day14, part2)]
pub fn part2(manual: &Manual) -> u64 {
    spread_after(manual, 40)
}

fn spread_after(manual: &Manual, steps: usize) -> u64 {
    let (mut elements, mut pairs) = (manual.elements, manual.pairs.clone());
    let (mut next, mut uses) = (pairs.clone(), vec![0_u64; manual.rules.len()]);
    for _ in 0..steps {
        next.fill(0);
        for (rule, &count, uses) in izip!(&manual.rules, &pairs, &mut uses) {
            *uses += count;
            next[rule.yields[0]] += count;
            next[rule.yields[1]] += count;
        }
        std::mem::swap(&mut pairs, &mut next);
    }
    for (rule, uses) in manual.rules.iter().zip(uses) {
        elements[rule.inserted] += uses;
    }
    let present = elements.into_iter().filter(|&count| count > 0);
    present.minmax().into_option().map_or(0, |(rarest, commonest)| commonest - rarest)
}

day!(2021, 14, "Extended Polymerization");
