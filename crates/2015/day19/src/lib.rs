//! # [Medicine for Rudolph](https://adventofcode.com/2015/day/19)
//!
//! Rules replace one part of a molecule with another. How many molecules are one replacement away
//! from the medicine? And how few replacements make it from an electron, `e`?
//!
//! **If every rule adds the same weight, all ways to the medicine are equally long, so any one
//! gives the answer.** Real rules do, when `Rn` and `Ar` weigh nothing and `Y` minus one, like
//! brackets and commas. Undoing rules greedily from the right then usually finds a way. Otherwise a
//! chart of the cheapest way to make each stretch of the molecule does.
//!
//! Techniques: greedy choice, dynamic programming, strings.
//!
//! Limits: at most 1,000 rules, and 128 MB of molecules read or kept in part 1. In part 2 a rule
//! replaces one whole atom, and the chart takes at most 200 million steps.

mod chart;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Names;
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

fn continues_an_atom(letter: char) -> bool {
    letter.is_ascii_lowercase() && letter != 'e'
}

impl Grammar {
    fn new(machine: &Machine) -> Result<Self> {
        let mut names = Names::new();
        names.intern(&b"e"[..]);
        let mut atoms = |molecule| {
            let atoms = str::as_bytes(molecule).chunk_by(|_, &next| continues_an_atom(next.into()));
            atoms.map(|atom| names.intern(atom)).collect::<Vec<_>>()
        };
        let medicine = atoms(&machine.medicine);
        let rules: Vec<_> =
            machine.rules.iter().map(|(from, to)| (atoms(from)[0], atoms(to))).collect();
        for ((from, to), &(atom, _)) in machine.rules.iter().zip(&rules) {
            let is_whole = *names.name(atom) == from.as_bytes()
                && !from.starts_with(continues_an_atom)
                && !to.starts_with(continues_an_atom)
                && names
                    .iter()
                    .all(|name| name.len() <= from.len() || !name.starts_with(from.as_bytes()));
            ensure!(
                is_whole,
                "the rule `{from} => {to}` does not replace one whole atom with others"
            );
        }
        let weight = |name: &&[u8]| match *name {
            b"Rn" | b"Ar" => 0,
            b"Y" => -1,
            _ => 1,
        };
        Ok(Self { weights: names.iter().map(weight).collect(), rules, medicine })
    }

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
///
/// Each starts and ends as the medicine does, so it is known by its length, the place where it
/// first differs, and a rule's worth of letters from there.
#[aoc(day19, part1)]
pub fn part1(Machine { rules, medicine }: &Machine) -> Result<usize> {
    let longest = rules.iter().map(|(_, to)| to.len()).max().unwrap_or(0);
    let (mut molecules, mut bytes) = (FxHashSet::default(), 0);
    for (from, to) in rules {
        // Matches may overlap, so each is looked for from its first letter.
        for (place, _) in medicine.match_indices(char::from(from.as_bytes()[0])) {
            let Some(after) = medicine[place..].strip_prefix(from) else { continue };
            let (old, new) = (medicine[place..].bytes(), to.bytes().chain(after.bytes()));
            let same = old.zip(new.clone()).take_while(|(old, new)| old == new).count();
            let change: Vec<u8> = new.skip(same).take(longest).collect();
            bytes += same + change.len() + ENTRY_BYTES;
            ensure!(bytes <= MOST_BYTES, "the molecules are over the limit of {MOST_BYTES} bytes");
            molecules.insert((place + to.len() + after.len(), place + same, change));
        }
    }
    Ok(molecules.len())
}

/// The fewest steps from an electron to the medicine.
#[aoc(day19, part2)]
pub fn part2(machine: &Machine) -> Result<usize> {
    let grammar = Grammar::new(machine)?;
    match grammar.every_rule_adds_one().then(|| grammar.greedy_steps()).flatten() {
        Some(steps) => Ok(steps),
        None => chart::fewest_steps(&grammar),
    }
}

day!(2015, 19, "Medicine for Rudolph");
