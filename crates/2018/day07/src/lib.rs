//! # [The Sum of Its Parts](https://adventofcode.com/2018/day/7)
//!
//! Steps named by letters must wait for others, and of those that are ready the first letter goes
//! first. Find the order for one worker, and the time that five workers take.
//!
//! **One schedule serves both parts: hand out ready steps, then skip to the next that ends.**
//!
//! Techniques: topological order, simulation.
//!
//! Limits: steps are single capital letters, and may not wait for each other in a circle.

mod sample;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::sequence::{preceded, terminated};

const WORKERS: Param<usize> = Param::new("workers", 5, 1..=1000);
const DELAY: Param<usize> = Param::new("delay", 60, 0..=1_000_000);

/// The steps in alphabetical order, each with those that it must wait for.
pub struct Manual(BTreeMap<char, BTreeSet<char>>);

/// Which letter of the alphabet it is, from 1.
fn place(step: char) -> usize {
    step as usize - 'A' as usize + 1
}

impl Manual {
    /// The steps in the order in which they start, and when the last one ends.
    fn schedule(&self, workers: usize, delay: usize) -> Result<(String, usize)> {
        let (mut started, mut done) = (String::new(), BTreeSet::new());
        let (mut now, mut under_way) = (0, Vec::new());
        while done.len() < self.0.len() {
            for (&step, needs) in &self.0 {
                if under_way.len() < workers && !started.contains(step) && needs.is_subset(&done) {
                    started.push(step);
                    under_way.push((now + delay + place(step), step));
                }
            }
            let Some(&(next_end, _)) = under_way.iter().min() else {
                let stuck = self.0.keys().filter(|step| !done.contains(step)).join("");
                bail!("steps wait for each other in a circle, so none of {stuck} can begin");
            };
            now = next_end;
            done.extend(under_way.extract_if(.., |&mut (end, _)| end == now).map(|(_, step)| step));
        }
        Ok((started, now))
    }
}

/// Reads one requirement a line.
#[aoc_generator(day7)]
pub fn parse(input: &str) -> Result<Manual> {
    let capital = |byte: u8| byte.is_ascii_uppercase().then_some(char::from(byte));
    let step = |before| preceded(literal(before), one_byte("a capital letter", capital));
    let pair = (step("Step "), step(" must be finished before step "));
    let mut needs = BTreeMap::<_, BTreeSet<_>>::new();
    for (first, second) in parse_all(lines(terminated(pair, literal(" can begin."))), input)? {
        needs.entry(first).or_default();
        needs.entry(second).or_default().insert(first);
    }
    Ok(Manual(needs))
}

/// The order of the steps for one worker.
#[aoc(day7, part1)]
pub fn part1(manual: &Manual) -> Result<String> {
    Ok(manual.schedule(1, 0)?.0)
}

/// The seconds that five workers take.
#[aoc(day7, part2)]
pub fn part2(manual: &Manual) -> Result<usize> {
    Ok(manual.schedule(WORKERS.get(), DELAY.get())?.1)
}

day!(
    2018, 7, "The Sum of Its Parts",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    params: &[&WORKERS, &DELAY],
);
