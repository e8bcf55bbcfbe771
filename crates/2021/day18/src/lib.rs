//! # [Snailfish](https://adventofcode.com/2021/day/18)
//!
//! Numbers are trees of pairs. Adding two pairs them up, then explodes what is nested too deep and
//! splits what is too large. Find the magnitude of the whole list's sum, and the largest magnitude
//! that any two of the numbers make.
//!
//! **Keep a number as the list of its leaves, each with its depth. Then the neighbours that an
//! explosion needs are next to it in the list.**
//!
//! Techniques: simulation, brute force, stacks, branch and bound, bit sets.
//!
//! Limits: numbers must be reduced: pairs at most 4 deep, leaves from 0 to 9. Part 2 needs two
//! numbers and works out at most 1,000,000 sums, which covers any list of 1,000. Samples stop
//! growing at scale 10.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use itertools::Itertools;

const DEEPEST: u8 = 4;
/// How many sums part 2 may work out. That is enough for any list of ten times the real size.
const MOST_SUMS: u64 = 1_000_000;
const ONLY_ONE: &str = "there is only one number, and a sum needs two";

/// A regular number, and how many pairs it is inside.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Leaf {
    depth: u8,
    value: u16,
}

/// A snailfish number, as its leaves from the left.
#[derive(Clone, Debug, PartialEq)]
struct Snailfish(Vec<Leaf>);

/// The numbers to add: at least one.
pub struct Homework(Vec<Snailfish>);

impl Snailfish {
    fn plus(&self, other: &Self) -> Self {
        let deeper = |&leaf: &Leaf| Leaf { depth: leaf.depth + 1, ..leaf };
        let mut sum = Self(self.0.iter().chain(&other.0).map(deeper).collect());
        while sum.explode() || sum.split() {}
        sum
    }

    /// Explodes the first pair that is too deep, and says whether there was one.
    fn explode(&mut self) -> bool {
        let Some(at) = self.0.iter().position(|leaf| leaf.depth > DEEPEST) else { return false };
        let (left, right) = (self.0.remove(at).value, self.0[at].value);
        self.0[at] = Leaf { depth: DEEPEST, value: 0 };
        if let Some(before) = self.0[..at].last_mut() {
            before.value += left;
        }
        if let Some(after) = self.0.get_mut(at + 1) {
            after.value += right;
        }
        true
    }

    /// Splits the first leaf that is too large, and says whether there was one.
    fn split(&mut self) -> bool {
        let Some(at) = self.0.iter().position(|leaf| leaf.value > 9) else { return false };
        let Leaf { depth, value } = self.0[at];
        self.0[at] = Leaf { depth: depth + 1, value: value / 2 };
        self.0.insert(at + 1, Leaf { depth: depth + 1, value: value.div_ceil(2) });
        true
    }

    fn magnitude(&self) -> u16 {
        // The stack has left halves that wait for their right halves, which are as deep.
        let mut stack: Vec<Leaf> = Vec::new();
        for mut right in self.0.iter().copied() {
            while let Some(left) = stack.pop_if(|left| left.depth == right.depth) {
                right = Leaf { depth: right.depth - 1, value: 3 * left.value + 2 * right.value };
            }
            stack.push(right);
        }
        stack[0].value
    }
}

/// Reads a pair that is inside `depth` others, and adds its leaves to the list.
fn pair<'a>(input: &'a str, depth: u8, leaves: &mut Vec<Leaf>) -> Parsed<'a, ()> {
    if depth == DEEPEST {
        return Err(reject(input, "pairs nest more than 4 deep, so the number is not reduced"));
    }
    let (rest, _) = literal("[").parse(input)?;
    let (rest, ()) = element(rest, depth + 1, leaves)?;
    let (rest, _) = literal(",").parse(rest)?;
    let (rest, ()) = element(rest, depth + 1, leaves)?;
    literal("]").map(drop).parse(rest)
}

fn element<'a>(input: &'a str, depth: u8, leaves: &mut Vec<Leaf>) -> Parsed<'a, ()> {
    if input.starts_with('[') {
        return pair(input, depth, leaves);
    }
    let leaf = context("a digit or a pair", number_in(0..=9));
    leaf.map(|value| leaves.push(Leaf { depth, value })).parse(input)
}

/// Reads one reduced number a line.
#[aoc_generator(day18)]
pub fn parse(input: &str) -> Result<Homework> {
    let number = |input| {
        let mut leaves = Vec::with_capacity(1 << DEEPEST);
        let (rest, ()) = pair(input, 0, &mut leaves)?;
        Ok((rest, Snailfish(leaves)))
    };
    parse_all(lines(number), input).map(Homework)
}

/// The magnitude of the sum of all the numbers.
#[aoc(day18, part1, plain)]
pub fn part1_plain(Homework(numbers): &Homework) -> u16 {
    numbers[1..].iter().fold(numbers[0].clone(), |sum, next| sum.plus(next)).magnitude()
}

/// The largest magnitude of a sum of two of the numbers.
#[aoc(day18, part2, plain)]
pub fn part2_plain(Homework(numbers): &Homework) -> Result<u16> {
    ensure!(
        numbers.len() as u64 <= MOST_SUMS.isqrt(),
        "there are more than {MOST_SUMS} sums to compare"
    );
    let sums = numbers.iter().array_combinations().flat_map(|[a, b]| [a.plus(b), b.plus(a)]);
    Ok(sums.map(|sum| sum.magnitude()).max().ok_or(ONLY_ONE)?)
}

/// Part 1, tuned.
#[aoc(day18, part1)]
pub fn part1(homework: &Homework) -> u16 {
    fast::magnitude_of_sum(&homework.0)
}

/// Part 2, tuned.
#[aoc(day18, part2)]
pub fn part2(homework: &Homework) -> Result<u16> {
    fast::largest_magnitude(&homework.0, MOST_SUMS)
}

day!(2021, 18, "Snailfish", lesson: include_str!("../README.md"), small: sample::small);
