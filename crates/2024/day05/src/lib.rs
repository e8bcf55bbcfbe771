//! # [Print Queue](https://adventofcode.com/2024/day/5)
//!
//! Rules say which page must come before which. Add up the middle pages of the updates that obey
//! them, and then of the others once they are put in order.
//!
//! **The middle page is the one that half of the others must precede and half must follow, so
//! nothing need be sorted.** Only the rules between an update's own pages count, since the whole
//! set runs in a circle.
//!
//! Techniques: sorting, topological order, hashing, bit sets.
//!
//! Limits: pages run up to 999. An update has an odd number of different pages, at most 127. In
//! part 2 the rules must allow an order, and all such orders must have the same middle page.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::search;
use advent_puzzle::prelude::*;
use itertools::Itertools;

const LAST_PAGE: usize = 999;
const LONGEST_UPDATE: usize = 127;
const IN_A_CIRCLE: &str = "the rules for this update run in a circle";
const LEFT_OPEN: &str = "the rules leave this update's middle page open";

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

    /// The pages of `update` that a chain of its own rules puts after `page`.
    fn followers(&self, page: usize, update: &[usize]) -> Vec<usize> {
        let next = |&first: &usize| {
            update.iter().copied().filter(move |&second| self.must_precede[first][second])
        };
        search::spread(next(&page), next).map(|(follower, _)| follower).collect()
    }

    fn middle_when_ordered(&self, update: &[usize]) -> Result<usize, &'static str> {
        let pages = update.iter().map(|&page| (page, self.followers(page, update))).collect_vec();
        if pages.iter().any(|(page, followers)| followers.contains(page)) {
            return Err(IN_A_CIRCLE);
        }
        let before = |page| pages.iter().filter(|(_, followers)| followers.contains(page)).count();
        let half = update.len() / 2;
        let middle = pages.iter().find(|(page, after)| after.len() == half && before(page) == half);
        middle.map(|&(page, _)| page).ok_or(LEFT_OPEN)
    }

    /// The sum of `middle` over the updates that are out of order.
    fn mended_total(
        &self,
        middle: impl Fn(&[usize]) -> Result<usize, &'static str>,
    ) -> Result<usize> {
        let updates = self.updates.iter().zip(self.first_line..);
        updates
            .filter(|(update, _)| !self.is_in_order(update))
            .map(|(update, line)| middle(update).map_err(|cause| Error::new(cause).at(line, 1)))
            .sum()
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
#[aoc(day5, part2, plain)]
pub fn part2_plain(queue: &Queue) -> Result<usize> {
    queue.mended_total(|update| queue.middle_when_ordered(update))
}

/// Part 2, tuned.
#[aoc(day5, part2)]
pub fn part2(queue: &Queue) -> Result<usize> {
    queue.mended_total(|update| fast::middle_when_ordered(queue, update))
}

day!(
    2024, 5, "Print Queue",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
