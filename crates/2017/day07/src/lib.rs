//! # [Recursive Circus](https://adventofcode.com/2017/day/7)
//!
//! Programs stand on each other's discs in a tower. Name the one at the bottom. Then find the one
//! whose weight is wrong, given that all the stacks on a disc should weigh the same.
//!
//! **The wrong program stands on the highest disc that is out of balance.** It is the odd one out
//! there. Of only two stacks either may be the odd one, so each repair is tried on the whole tower.
//! A program that is alone on a disc can make up the difference just as well as its holder.
//!
//! Techniques: graphs, recursion, topological order.
//!
//! Limits: weights fit 32 bits. Part 2 needs every repair of one program to give the same answer.

mod notes;
mod sample;
#[cfg(test)]
mod tests;

use std::iter::successors;

use advent_puzzle::prelude::*;
use itertools::Itertools;

struct Program {
    weight: i64,
    /// The numbers of the programs on its disc.
    holds: Vec<usize>,
}

/// The programs, and who stands on whom.
pub struct Tower {
    bottom: String,
    programs: Vec<Program>,
    /// Every program's number, after all those that it holds.
    downwards: Vec<usize>,
}

impl Tower {
    /// The first disc on the way down that is out of balance, as each program on it with the weight
    /// of its stack. The program `changed` counts as heavier by `change`.
    fn tilted_disc(&self, changed: usize, change: i64) -> Option<Vec<(usize, i64)>> {
        let mut stacks = vec![0; self.programs.len()];
        stacks[changed] = change;
        for &number in &self.downwards {
            let Program { weight, holds } = &self.programs[number];
            if !holds.iter().map(|&held| stacks[held]).all_equal() {
                return Some(holds.iter().map(|&held| (held, stacks[held])).collect());
            }
            stacks[number] += weight + holds.iter().map(|&held| stacks[held]).sum::<i64>();
        }
        None
    }

    /// A program, and those above it for as long as each is alone on its disc.
    fn column(&self, foot: usize) -> impl Iterator<Item = &Program> {
        successors(Some(&self.programs[foot]), |program| match program.holds[..] {
            [only] => Some(&self.programs[only]),
            _ => None,
        })
    }
}

/// Reads a program a line, and checks that they make one tower.
#[aoc_generator(day7)]
pub fn parse(input: &str) -> Result<Tower> {
    notes::tower(input)
}

/// The name of the program at the bottom.
#[aoc(day7, part1)]
pub fn part1(tower: &Tower) -> String {
    tower.bottom.clone()
}

/// What the wrong program should weigh.
#[aoc(day7, part2)]
pub fn part2(tower: &Tower) -> Result<i64> {
    let disc = tower.tilted_disc(0, 0).ok_or("the tower is already in balance")?;
    let first = disc[0];
    let other = disc.iter().copied().find(|stack| stack.1 != first.1).unwrap_or(first);
    let repairs = [(first.0, other.1 - first.1), (other.0, first.1 - other.1)]
        .into_iter()
        .filter(|&(odd, change)| tower.tilted_disc(odd, change).is_none())
        .flat_map(|(odd, change)| tower.column(odd).map(move |program| program.weight + change));
    match repairs.filter(|&weight| weight >= 0).dedup().at_most_one() {
        Ok(Some(weight)) => Ok(weight),
        Ok(None) => bail!("no change to one program's weight balances the tower"),
        Err(_) => bail!("a change to any of several programs would balance the tower"),
    }
}

day!(
    2017, 7, "Recursive Circus",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
