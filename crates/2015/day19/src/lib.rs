//! # [Medicine for Rudolph](https://adventofcode.com/2015/day/19)
//!
//! Rules replace one part of a molecule with another. How many molecules are one replacement away
//! from the medicine? And how few replacements make it from an electron, `e`?
//!
//! **If every rule adds the same weight, all ways to the medicine are equally long, so any one
//! gives the answer.** Real rules do, and undoing them greedily from the right usually finds a way.
//! Where that fails, `chart` finds the shortest.
//!
//! Techniques: greedy choice, strings, hashing, dynamic programming.
//!
//! Limits: at most 1,000 rules, and 128 MB of molecules read or kept in part 1. In part 2 a rule
//! replaces one whole atom, and the chart takes at most 200 million steps.

mod atoms;
mod chart;
mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_puzzle::prelude::*;
use nom::sequence::separated_pair;
use rustc_hash::FxHashSet;

const MOST_RULES: usize = 1000;
const MOST_BYTES: usize = 128_000_000;
/// About what a molecule takes in the set, apart from its letters.
const ENTRY_BYTES: usize = 64;

/// The replacements, and the medicine.
pub struct Machine {
    rules: Vec<(String, String)>,
    medicine: String,
}

type Atom = usize;
const ELECTRON: Atom = 0;

/// The machine in terms of numbered atoms.
struct Grammar {
    weights: Vec<i64>,
    rules: Vec<(Atom, Vec<Atom>)>,
    medicine: Vec<Atom>,
}

impl Grammar {
    /// With `Rn` and `Ar` weighing 0, `Y` weighing -1 and every other atom 1.
    fn every_rule_adds_one(&self) -> bool {
        let weight = |atoms: &[Atom]| atoms.iter().map(|&atom| self.weights[atom]).sum::<i64>();
        self.rules.iter().all(|(from, to)| to.len() > 1 && weight(to) == self.weights[*from] + 1)
    }

    /// The length of one way to the medicine, if undoing each rule as soon as it can finds one.
    fn greedy_steps(&self) -> Option<usize> {
        // The molecule's end, backwards.
        let (mut stack, mut steps) = (Vec::new(), 0);
        for (place, &atom) in self.medicine.iter().enumerate().rev() {
            stack.push(atom);
            while let Some((from, to)) = self.rules.iter().find(|(from, to)| {
                to.iter().eq(stack.iter().rev().take(to.len()))
                    && (*from != ELECTRON || place == 0 && to.len() == stack.len())
            }) {
                stack.truncate(stack.len() - to.len());
                stack.push(*from);
                steps += 1;
            }
        }
        (stack == [ELECTRON]).then_some(steps)
    }
}

/// Reads the rules, a blank line and the medicine.
#[aoc_generator(day19)]
pub fn parse(input: &str) -> Result<Machine> {
    let molecule = || run_of("a molecule", |byte| byte.is_ascii_alphanumeric()).map(String::from);
    let rule = separated_pair(molecule(), literal(" => "), molecule());
    let (rules, medicine) = parse_all(separated_pair(lines(rule), blank_line, molecule()), input)?;
    ensure!(
        rules.len() <= MOST_RULES,
        "there are {} rules; the limit is {MOST_RULES}",
        rules.len()
    );
    Ok(Machine { rules, medicine })
}

/// The different molecules that one replacement makes of the medicine.
#[aoc(day19, part1, plain)]
pub fn part1_plain(Machine { rules, medicine }: &Machine) -> Result<usize> {
    let mut molecules = FxHashSet::default();
    let mut bytes = Budget::new(MOST_BYTES as u64).counting("bytes of molecules");
    for (before, rest) in (0..medicine.len()).map(|place| medicine.split_at(place)) {
        for (from, to) in rules {
            if let Some(after) = rest.strip_prefix(from) {
                bytes.spend((medicine.len() + to.len() + ENTRY_BYTES) as u64)?;
                molecules.insert([before, to, after].concat());
            }
        }
    }
    Ok(molecules.len())
}

/// Part 1, tuned.
#[aoc(day19, part1)]
pub fn part1(machine: &Machine) -> Result<usize> {
    fast::molecules(machine)
}

/// The fewest steps from an electron to the medicine.
#[aoc(day19, part2)]
pub fn part2(machine: &Machine) -> Result<usize> {
    let grammar = atoms::grammar(machine)?;
    match grammar.every_rule_adds_one().then(|| grammar.greedy_steps()).flatten() {
        Some(steps) => Ok(steps),
        None => chart::fewest_steps(&grammar),
    }
}

day!(
    2015, 19, "Medicine for Rudolph",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
