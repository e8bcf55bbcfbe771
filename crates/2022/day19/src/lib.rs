//! # [Not Enough Minerals](https://adventofcode.com/2022/day/19)
//!
//! A factory builds one robot a minute, and robots gather what more robots cost. How many geodes
//! can each blueprint crack in 24 minutes, and the first three in 32?
//!
//! **Choose which robot to save up for next, and drop a plan that could not beat the best even in
//! a kinder factory.** The kinder one builds a robot of every kind each minute, and gives each kind
//! its own copy of the stock, so building at once is best there and it never does worse than the
//! real one. Nor does it help to gather more of a mineral each minute than other robots cost.
//!
//! Techniques: branch and bound, vector code.
//!
//! Limits: 10,000 blueprints, with numbers that fit 32 bits and costs from 1 to 1,000. A part may
//! try 50,000,000 plans.

mod lanes;
mod plan;
mod sample;
mod sentences;
#[cfg(test)]
mod tests;

use std::array::from_fn;

use advent_puzzle::prelude::*;
use plan::Plan;

const MOST_BLUEPRINTS: usize = 10_000;
const MOST_PLANS: u32 = 50_000_000;
/// Plans are judged this many at a time, which takes little longer than one.
const BATCH: usize = 16;
const ORE: usize = 0;
const CLAY: usize = 1;
const OBSIDIAN: usize = 2;
const GEODE: usize = 3;
const KINDS: usize = 4;

/// An amount of ore, clay and obsidian.
type Minerals = [u32; 3];

/// What each kind of robot costs.
pub struct Blueprint {
    id: u32,
    costs: [Minerals; 4],
    /// The most robots of each kind that can be of use.
    enough: Minerals,
}

/// Gives the hope of each plan in a batch.
type Judge = fn(&[Plan; BATCH], &Blueprint) -> [u32; BATCH];

fn each_hope(plans: &[Plan; BATCH], blueprint: &Blueprint) -> [u32; BATCH] {
    plans.map(|plan| plan.hope(blueprint))
}

impl Blueprint {
    fn new(id: u32, costs: [Minerals; 4]) -> Self {
        let enough =
            from_fn(|kind| costs[CLAY..].iter().fold(0, |most, cost| cost[kind].max(most)));
        Self { id, costs, enough }
    }

    fn most_geodes(&self, minutes: u32, judge: Judge, plans_tried: &mut u32) -> Result<u64> {
        let mut plans = vec![(Plan { minutes, robots: [1, 0, 0], ..Plan::default() }, u32::MAX)];
        let mut best = 0;
        while !plans.is_empty() {
            let (mut batch, mut count) = ([Plan::default(); BATCH], 0);
            while count + KINDS <= BATCH
                && let Some((plan, hope)) = plans.pop()
            {
                if hope > best {
                    best = best.max(plan.geodes);
                    count += plan.branch(self, &mut batch[count..count + KINDS]);
                }
            }
            *plans_tried += count as u32;
            ensure!(
                *plans_tried <= MOST_PLANS,
                "the search passes its limit of {MOST_PLANS} plans"
            );
            let hopes = judge(&batch, self);
            for (&plan, &hope) in batch[..count].iter().zip(&hopes).rev() {
                // Taking a plan back saves a branch that cannot be predicted.
                plans.push((plan, hope));
                plans.truncate(plans.len() - usize::from(hope <= best));
            }
        }
        Ok(best.into())
    }
}

fn quality(blueprints: &[Blueprint], judge: Judge) -> Result<u64> {
    let mut tried = 0;
    blueprints
        .iter()
        .map(|one| Ok(u64::from(one.id) * one.most_geodes(24, judge, &mut tried)?))
        .sum()
}

fn product(blueprints: &[Blueprint], judge: Judge) -> Result<u64> {
    let mut tried = 0;
    blueprints.iter().take(3).map(|one| one.most_geodes(32, judge, &mut tried)).product()
}

/// Reads the blueprints. Each may be on one line, or have a line for each sentence.
#[aoc_generator(day19)]
pub fn parse(input: &str) -> Result<Vec<Blueprint>> {
    let all: Vec<_> =
        parse_all(paragraphs(lines(sentences::blueprint)), input)?.into_iter().flatten().collect();
    ensure!(all.len() <= MOST_BLUEPRINTS, "the limit is {MOST_BLUEPRINTS} blueprints");
    Ok(all)
}

/// The sum of each blueprint's number times its geodes in 24 minutes.
#[aoc(day19, part1)]
pub fn part1(blueprints: &[Blueprint]) -> Result<u64> {
    quality(blueprints, lanes::hopes)
}

/// The product of the geodes in 32 minutes, for up to three blueprints.
#[aoc(day19, part2)]
pub fn part2(blueprints: &[Blueprint]) -> Result<u64> {
    product(blueprints, lanes::hopes)
}

/// Part 1, judging one plan at a time.
#[aoc(day19, part1, plain)]
pub fn part1_plain(blueprints: &[Blueprint]) -> Result<u64> {
    quality(blueprints, each_hope)
}

/// Part 2, judging one plan at a time.
#[aoc(day19, part2, plain)]
pub fn part2_plain(blueprints: &[Blueprint]) -> Result<u64> {
    product(blueprints, each_hope)
}

day!(2022, 19, "Not Enough Minerals");
