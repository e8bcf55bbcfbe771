//! # [Snailfish](https://adventofcode.com/2021/day/18)
//!
//! Numbers are trees of pairs. Adding two pairs them up, then explodes what is nested too deep and
//! splits what is too large. Find the magnitude of the whole list's sum, and the largest magnitude
//! that any two of the numbers make.
//!
//! **A reduced number is at most four pairs deep, so it fits a row of sixteen slots and needs no
//! tree.** `arithmetic` works on that row, and `plain` follows the rules as they are told.
//!
//! Part 2 need not try most sums. Reducing moves value between leaves and drops some off the ends,
//! but never makes more, and the leaves' total caps the magnitude. So the fullest numbers are tried
//! first, and a sum is skipped or abandoned once it holds too little to beat the best so far.
//!
//! Techniques: branch and bound, bit sets.
//!
//! Limits: numbers must be reduced: pairs at most 4 deep, leaves from 0 to 9. Part 2 needs two
//! numbers and works out at most 1,000,000 sums, which covers any list of 1,000. Samples stop
//! growing at scale 10.

mod arithmetic;
mod plain;
mod sample;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use advent_puzzle::prelude::*;
use arithmetic::{Addend, Number, SLOTS, total_to_beat};
use itertools::Itertools;

/// How many sums part 2 may work out. That is enough for any list of ten times the real size.
const MOST_SUMS: usize = 1_000_000;
const ONLY_ONE: &str = "there is only one number, and a sum needs two";

/// The numbers to add: at least one.
pub struct Homework(Vec<Number>);

/// Reads one reduced number a line.
#[aoc_generator(day18)]
pub fn parse(input: &str) -> Result<Homework> {
    let number = |input| {
        let mut number = Number::default();
        let (rest, ()) = pair(input, &mut number, 0, SLOTS)?;
        Ok((rest, number))
    };
    parse_all(lines(number), input).map(Homework)
}

/// Reads a pair into the `width` slots from `slot` on.
fn pair<'a>(input: &'a str, number: &mut Number, slot: usize, width: usize) -> Parsed<'a, ()> {
    if width == 1 {
        return Err(reject(input, "pairs nest more than 4 deep, so the number is not reduced"));
    }
    let half = width / 2;
    let (rest, _) = literal("[").parse(input)?;
    let (rest, ()) = element(rest, number, slot, half)?;
    let (rest, _) = literal(",").parse(rest)?;
    let (rest, ()) = element(rest, number, slot + half, half)?;
    literal("]").map(drop).parse(rest)
}

fn element<'a>(input: &'a str, number: &mut Number, slot: usize, width: usize) -> Parsed<'a, ()> {
    if input.starts_with('[') {
        return pair(input, number, slot, width);
    }
    let leaf = context("a digit or a pair", number_in(0..=9));
    leaf.map(|value| number.set_leaf(slot, value)).parse(input)
}

/// The magnitude of the sum of all the numbers.
#[aoc(day18, part1)]
pub fn part1(homework: &Homework) -> u16 {
    homework.0[1..].iter().fold(homework.0[0], |sum, &next| sum + next).magnitude()
}

/// The largest magnitude of a sum of two of the numbers.
#[aoc(day18, part2)]
pub fn part2(homework: &Homework) -> Result<u16> {
    largest_magnitude(&homework.0, MOST_SUMS)
}

/// Part 1 by exploding and splitting one pair at a time.
#[aoc(day18, part1, plain)]
pub fn part1_plain(Homework(numbers): &Homework) -> u16 {
    let add = |sum, next: &Number| plain::add(&sum, &next.leaves());
    plain::magnitude(numbers[1..].iter().fold(numbers[0].leaves(), add))
}

/// Part 2 by working out every sum.
#[aoc(day18, part2, plain)]
pub fn part2_plain(Homework(numbers): &Homework) -> Result<u16> {
    ensure!(numbers.len() <= MOST_SUMS.isqrt(), "there are more than {MOST_SUMS} sums to compare");
    let pairs = numbers.iter().map(Number::leaves).permutations(2);
    Ok(pairs.map(|pair| plain::magnitude(plain::add(&pair[0], &pair[1]))).max().ok_or(ONLY_ONE)?)
}

fn largest_magnitude(numbers: &[Number], most_sums: usize) -> Result<u16> {
    ensure!(numbers.len() > 1, "{ONLY_ONE}");
    let addends: Vec<_> = numbers.iter().map(Addend::new).collect();
    let fullest_first = |total: fn(&Addend) -> u16| {
        let mut order: Vec<_> = addends.iter().map(total).zip(0..addends.len()).collect();
        order.sort_unstable_by_key(|&(total, _)| Reverse(total));
        order
    };
    let rights = fullest_first(Addend::total_on_right);

    let (mut best, mut needed, mut sums) = (0, 0, 0);
    for (left_total, left) in fullest_first(Addend::total_on_left) {
        for &(right_total, right) in rights.iter().filter(|&&(_, right)| right != left) {
            let Some(spare) = (left_total + right_total).checked_sub(needed) else { break };
            sums += 1;
            ensure!(sums <= most_sums, "more than {most_sums} sums would have to be compared");
            let sum = addends[left].sum(&addends[right], spare);
            if let Some(magnitude) = sum.map(|sum| sum.magnitude()).filter(|&found| found > best) {
                (best, needed) = (magnitude, total_to_beat(magnitude));
            }
        }
    }
    Ok(best)
}

day!(2021, 18, "Snailfish");
