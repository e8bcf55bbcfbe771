//! # [Monkey in the Middle](https://adventofcode.com/2022/day/11)
//!
//! Monkeys take turns to inspect items, which changes our worry about each, and throw them on by a
//! test of that worry. How busy are the two busiest after 20 rounds, and after 10,000 with no
//! relief?
//!
//! **Items never affect each other, and with worry kept modulo the tests' divisors each one soon
//! goes round a cycle.** Part 1 also divides by 3, which remainders do not survive, so it keeps the
//! true worry.
//!
//! Techniques: cycle detection, modular arithmetic, simulation.
//!
//! Limits: 2 to 64 monkeys, none throwing to itself, and 2,000 items. Numbers fit 32 bits. Worry
//! must fit 128 bits in part 1, and the divisors' least common multiple 64 bits in part 2.

mod notes;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::number::{lcm, mod_mul};
use advent_puzzle::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashMap;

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

fn items(monkeys: &[Monkey]) -> impl Iterator<Item = (usize, u32)> {
    let held = monkeys.iter().enumerate();
    held.flat_map(|(holder, monkey)| monkey.items.iter().map(move |&worry| (holder, worry)))
}

fn business(inspections: Vec<u64>) -> u64 {
    inspections.into_iter().k_largest(2).product()
}

/// Reads the notes on each monkey, with blank lines between them.
#[aoc_generator(day11)]
pub fn parse(input: &str) -> Result<Vec<Monkey>> {
    let monkeys = notes::read(input)?;
    ensure!(monkeys.len() <= MOST_MONKEYS, "the limit is {MOST_MONKEYS} monkeys");
    ensure!(items(&monkeys).count() <= MOST_ITEMS, "the limit is {MOST_ITEMS} items");
    Ok(monkeys)
}

/// The monkey business after 20 rounds.
#[aoc(day11, part1)]
pub fn part1(monkeys: &[Monkey]) -> Result<u64> {
    let mut inspections = vec![0; monkeys.len()];
    for (mut holder, worry) in items(monkeys) {
        let (mut worry, mut rounds) = (u128::from(worry), 0);
        while rounds < CALM_ROUNDS {
            let monkey = &monkeys[holder];
            inspections[holder] += 1;
            let raised = match monkey.operation {
                Operation::Add(term) => worry.checked_add(term.into()),
                Operation::Multiply(factor) => worry.checked_mul(factor.into()),
                Operation::Square => worry.checked_mul(worry),
            };
            worry = raised.ok_or("a worry level grows past 128 bits")? / 3;
            let target = monkey.targets[usize::from(worry.is_multiple_of(monkey.divisor.into()))];
            // A monkey further on still has its turn in this round.
            rounds += usize::from(target < holder);
            holder = target;
        }
    }
    Ok(business(inspections))
}

/// An item's holder and worry, between rounds.
type Item = (usize, u64);

/// Where an item is a round later, and a bit for each monkey that inspects it on the way.
fn round(monkeys: &[Monkey], modulus: u64, (mut holder, mut worry): Item) -> (Item, u64) {
    let mut inspectors = 0;
    loop {
        let monkey = &monkeys[holder];
        inspectors |= 1 << holder;
        worry = match monkey.operation {
            Operation::Add(term) => {
                ((u128::from(worry) + u128::from(term)) % u128::from(modulus)) as u64
            }
            Operation::Multiply(factor) => mod_mul(worry, factor.into(), modulus),
            Operation::Square => mod_mul(worry, worry, modulus),
        };
        let target = monkey.targets[usize::from(worry.is_multiple_of(monkey.divisor.into()))];
        if target < holder {
            return ((target, worry), inspectors);
        }
        holder = target;
    }
}

/// The monkey business after 10,000 rounds without relief.
#[aoc(day11, part2)]
pub fn part2(monkeys: &[Monkey]) -> Result<u64> {
    let modulus = lcm(monkeys.iter().map(|monkey| monkey.divisor.into()))
        .ok_or("the least common multiple of the divisors does not fit 64 bits")?;
    let mut inspections = vec![0; monkeys.len()];
    let (mut seen, mut history) = (FxHashMap::default(), Vec::new());
    for (holder, worry) in items(monkeys) {
        let mut item = (holder, worry.into());
        seen.clear();
        history.clear();
        let lead_in = loop {
            let first_seen = *seen.entry(item).or_insert(history.len());
            if first_seen < history.len() || history.len() == ANXIOUS_ROUNDS {
                break first_seen;
            }
            let (next, inspectors) = round(monkeys, modulus, item);
            history.push(inspectors);
            item = next;
        };
        let (period, left) = ((history.len() - lead_in).max(1), ANXIOUS_ROUNDS - lead_in);
        let (laps, extra) = (left / period, left % period);
        for (at, &inspectors) in history.iter().enumerate() {
            let times = if at < lead_in { 1 } else { laps + usize::from(at - lead_in < extra) };
            advent_algo::ones(inspectors).for_each(|monkey| inspections[monkey] += times as u64);
        }
    }
    Ok(business(inspections))
}

day!(2022, 11, "Monkey in the Middle");
