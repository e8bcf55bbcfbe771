//! # [Print Queue](https://adventofcode.com/2024/day/5)
//!
//! Rules say which page must come before which. Add up the middle pages of the updates that obey
//! them, and then of the others once they are put in order.
//!
//! **The middle page is the one that half of the others must precede and half must follow, so
//! nothing need be sorted.** Only the rules between an update's own pages count, since the whole
//! set runs in a circle. Chains of rules are followed, so not every pair needs a rule of its own.
//!
//! Techniques: bit sets, topological order.
//!
//! Limits: pages run up to 999. An update has an odd number of different pages, at most 127. In
//! part 2 the rules must allow an order, and all such orders must have the same middle page.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use itertools::Itertools;

const LAST_PAGE: usize = 999;
const LONGEST_UPDATE: usize = 127;

/// The rules and the updates.
pub struct Queue {
    /// `must_precede[a][b]` if there is a rule `a|b`.
    must_precede: Vec<Vec<bool>>,
    updates: Vec<Vec<usize>>,
    /// The line of the first update.
    first_line: usize,
}

impl Queue {
    fn is_in_order(&self, update: &[usize]) -> bool {
        update.iter().enumerate().all(|(place, &page)| {
            !update[..place].iter().any(|&earlier| self.must_precede[page][earlier])
        })
    }

    fn middle_when_ordered(&self, update: &[usize]) -> Result<usize, &'static str> {
        // For each page, a bit for each page of the update that must follow it.
        let followers = |&page: &usize| {
            let rules = &self.must_precede[page];
            update.iter().rev().fold(0, |set, &other| set << 1 | u128::from(rules[other]))
        };
        let mut after = update.iter().map(followers).collect_vec();
        for via in 0..update.len() {
            let (bit, onwards) = (1 << via, after[via]);
            if onwards & bit != 0 {
                return Err("the rules for this update run in a circle");
            }
            for set in &mut after {
                *set |= if *set & bit == 0 { 0 } else { onwards };
            }
        }
        let half = update.len() / 2;
        let is_middle = |&index: &usize| {
            after[index].count_ones() as usize == half
                && after.iter().filter(|&set| set >> index & 1 == 1).count() == half
        };
        let middle = (0..update.len()).find(is_middle);
        middle.map(|index| update[index]).ok_or("the rules leave this update's middle page open")
    }
}

fn page(input: &str) -> Parsed<'_, usize> {
    number_in(0..=LAST_PAGE).parse(input)
}

fn update(input: &str) -> Parsed<'_, Vec<usize>> {
    let (rest, pages) = separated(",", page).parse(input)?;
    let mut is_seen = [false; LAST_PAGE + 1];
    if pages.len() > LONGEST_UPDATE {
        Err(reject(input, format!("an update may have at most {LONGEST_UPDATE} pages")))
    } else if pages.iter().any(|&page| std::mem::replace(&mut is_seen[page], true)) {
        Err(reject(input, "this update has a page twice"))
    } else if pages.len() % 2 == 0 {
        Err(reject(input, "this update has no middle page"))
    } else {
        Ok((rest, pages))
    }
}

/// Reads one rule a line, a blank line, and one update a line.
#[aoc_generator(day5)]
pub fn parse(input: &str) -> Result<Queue> {
    let rule = (page, literal("|"), page).map(|(first, _, second)| [first, second]);
    let (rules, (), updates) = parse_all((lines(rule), blank_line, lines(update)), input)?;
    let pages = rules.iter().flatten().chain(updates.iter().flatten()).max().unwrap_or(&0) + 1;
    let mut must_precede = vec![vec![false; pages]; pages];
    for &[first, second] in &rules {
        must_precede[first][second] = true;
    }
    Ok(Queue { must_precede, updates, first_line: rules.len() + 2 })
}

/// The sum of the middle pages of the updates that are in order.
#[aoc(day5, part1)]
pub fn part1(queue: &Queue) -> usize {
    let in_order = queue.updates.iter().filter(|update| queue.is_in_order(update));
    in_order.map(|update| update[update.len() / 2]).sum()
}

/// The sum of the middle pages of the other updates, once they are put in order.
#[aoc(day5, part2)]
pub fn part2(queue: &Queue) -> Result<usize> {
    let others = queue
        .updates
        .iter()
        .zip(queue.first_line..)
        .filter(|(update, _)| !queue.is_in_order(update));
    others
        .map(|(update, line)| {
            queue.middle_when_ordered(update).map_err(|cause| Error::new(cause).at(line, 1))
        })
        .sum()
}

day!(2024, 5, "Print Queue");
