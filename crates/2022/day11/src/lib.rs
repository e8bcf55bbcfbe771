//! # [Monkey in the Middle](https://adventofcode.com/2022/day/11)
//!
//! Monkeys take turns to inspect items, which changes our worry about each, and throw them on by a
//! test of that worry. How busy are the two busiest after 20 rounds, and after 10,000 with no
//! relief?
//!
//! **Play the rounds. In part 2 keep only each worry's remainder by a multiple of all the divisors,
//! which changes no test.** Part 1 also divides by 3, which remainders do not survive, so it keeps
//! the true worry.
//!
//! Techniques: modular arithmetic, simulation, cycle detection.
//!
//! Limits: 2 to 64 monkeys, none throwing to itself, and 2,000 items. Numbers fit 32 bits. Worry
//! must fit 128 bits in part 1, and the divisors' least common multiple 64 bits in part 2.

mod fast;
mod notes;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::number::lcm;
use advent_puzzle::prelude::*;
use itertools::Itertools;

const MOST_MONKEYS: usize = 64;
const MOST_ITEMS: usize = 2000;
const CALM_ROUNDS: usize = 20;
const ANXIOUS_ROUNDS: usize = 10_000;

/// What a monkey holds at first, and how it behaves.
pub struct Monkey {
    items: Vec<u32>,
    operation: Operation,
    divisor: u32,
    /// Who gets an item that fails the test, and who gets one that passes.
    targets: [usize; 2],
}

#[derive(Clone, Copy)]
enum Operation {
    Add(u32),
    Multiply(u32),
    Square,
}

impl Operation {
    fn apply(self, old: u128) -> Option<u128> {
        match self {
            Self::Add(term) => old.checked_add(term.into()),
            Self::Multiply(factor) => old.checked_mul(factor.into()),
            Self::Square => old.checked_mul(old),
        }
    }
}

/// How many items each monkey inspects, if `relieve` is applied to the worry after each inspection.
fn play(monkeys: &[Monkey], rounds: usize, relieve: impl Fn(u128) -> u128) -> Result<Vec<u64>> {
    let worries = |monkey: &Monkey| monkey.items.iter().copied().map(u128::from).collect_vec();
    let mut held = monkeys.iter().map(worries).collect_vec();
    let mut inspections = vec![0; monkeys.len()];
    for _ in 0..rounds {
        for (index, monkey) in monkeys.iter().enumerate() {
            // Items never affect each other, so a monkey may take its own in any order.
            while let Some(old) = held[index].pop() {
                inspections[index] += 1;
                let raised =
                    monkey.operation.apply(old).ok_or("a worry level grows past 128 bits")?;
                let worry = relieve(raised);
                let passes = worry.is_multiple_of(monkey.divisor.into());
                held[monkey.targets[usize::from(passes)]].push(worry);
            }
        }
    }
    Ok(inspections)
}

/// The least number that every monkey's divisor divides.
fn modulus(monkeys: &[Monkey]) -> Result<u64> {
    let divisors = monkeys.iter().map(|monkey| monkey.divisor.into());
    Ok(lcm(divisors).ok_or("the least common multiple of the divisors does not fit 64 bits")?)
}

fn business(inspections: Vec<u64>) -> u64 {
    inspections.into_iter().k_largest(2).product()
}

/// Reads the notes on each monkey, with blank lines between them.
#[aoc_generator(day11)]
pub fn parse(input: &str) -> Result<Vec<Monkey>> {
    let monkeys = notes::read(input)?;
    ensure!(monkeys.len() <= MOST_MONKEYS, "the limit is {MOST_MONKEYS} monkeys");
    let items: usize = monkeys.iter().map(|monkey| monkey.items.len()).sum();
    ensure!(items <= MOST_ITEMS, "the limit is {MOST_ITEMS} items");
    Ok(monkeys)
}

/// The monkey business after 20 rounds.
#[aoc(day11, part1)]
pub fn part1(monkeys: &[Monkey]) -> Result<u64> {
    play(monkeys, CALM_ROUNDS, |worry| worry / 3).map(business)
}

/// The monkey business after 10,000 rounds without relief.
#[aoc(day11, part2, plain)]
pub fn part2_plain(monkeys: &[Monkey]) -> Result<u64> {
    let modulus = u128::from(modulus(monkeys)?);
    play(monkeys, ANXIOUS_ROUNDS, |worry| worry % modulus).map(business)
}

/// Part 2, tuned.
#[aoc(day11, part2)]
pub fn part2(monkeys: &[Monkey]) -> Result<u64> {
    Ok(business(fast::inspections(monkeys, modulus(monkeys)?)))
}

day!(
    2022, 11, "Monkey in the Middle",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
