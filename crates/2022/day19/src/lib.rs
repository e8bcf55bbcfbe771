//! # [Not Enough Minerals](https://adventofcode.com/2022/day/19)
//!
//! A factory builds one robot a minute, and robots gather what more robots cost. How many geodes
//! can each blueprint crack in 24 minutes, and the first three in 32?
//!
//! **Choose which robot to save up for next, and drop a plan that could not beat the best even with
//! a new geode robot every minute.** Nor does it help to gather more of a mineral each minute than
//! any robot costs.
//!
//! Techniques: branch and bound, depth-first search, vector code.
//!
//! Limits: 10,000 blueprints, with numbers that fit 32 bits and costs from 1 to 1,000. A part may
//! try 50,000,000 plans.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::array::from_fn;

use advent_algo::Budget;
use advent_puzzle::prelude::*;
use nom::character::complete::multispace1;
use nom::sequence::{delimited, preceded};

const MOST_BLUEPRINTS: usize = 10_000;
const DEAREST: u32 = 1000;
const PLANS: Budget = Budget::new(50_000_000).counting("plans");
const ORE: usize = 0;
const CLAY: usize = 1;
const OBSIDIAN: usize = 2;
const GEODE: usize = 3;

/// An amount of ore, clay and obsidian.
type Minerals = [u32; 3];

/// What each kind of robot costs.
pub struct Blueprint {
    id: u32,
    costs: [Minerals; 4],
    /// The most robots of each kind that can be of use.
    enough: Minerals,
}

/// A factory part of the way through its time.
#[derive(Clone, Copy, Default)]
struct Plan {
    /// The minutes that are left.
    minutes: u32,
    robots: Minerals,
    stock: Minerals,
    /// All that the geode robots so far will have cracked by the end.
    geodes: u32,
}

impl Plan {
    fn start(minutes: u32) -> Self {
        Self { minutes, robots: [1, 0, 0], ..Self::default() }
    }

    fn after_a_minute(self) -> Self {
        let stock = from_fn(|mineral| self.stock[mineral] + self.robots[mineral]);
        Self { minutes: self.minutes - 1, stock, ..self }
    }

    /// Saves up for a robot and builds it, if that leaves it any time to work.
    fn with_robot(mut self, kind: usize, cost: Minerals) -> Option<Self> {
        while self.minutes > 1 && (ORE..GEODE).any(|mineral| self.stock[mineral] < cost[mineral]) {
            self = self.after_a_minute();
        }
        if self.minutes <= 1 {
            return None;
        }
        self = self.after_a_minute();
        self.stock = from_fn(|mineral| self.stock[mineral] - cost[mineral]);
        if kind == GEODE {
            self.geodes += self.minutes;
        } else {
            self.robots[kind] += 1;
        }
        Some(self)
    }

    /// The geodes if a geode robot were built in every minute that is left.
    fn hope(self) -> u32 {
        self.geodes + (0..self.minutes).sum::<u32>()
    }
}

impl Blueprint {
    fn new(id: u32, costs: [Minerals; 4]) -> Self {
        let enough =
            from_fn(|kind| costs[CLAY..].iter().fold(0, |most, cost| cost[kind].max(most)));
        Self { id, costs, enough }
    }

    fn most_geodes(&self, minutes: u32, budget: &mut Budget) -> Result<u64> {
        let (mut plans, mut best) = (vec![Plan::start(minutes)], 0);
        while let Some(plan) = plans.pop() {
            budget.spend(1)?;
            best = best.max(plan.geodes);
            if plan.hope() > best {
                // A geode robot goes on the stack last, and so is tried first.
                let useful = |&kind: &usize| kind == GEODE || plan.robots[kind] < self.enough[kind];
                let kinds = (ORE..=GEODE).filter(useful);
                plans.extend(kinds.filter_map(|kind| plan.with_robot(kind, self.costs[kind])));
            }
        }
        Ok(best.into())
    }
}

/// Finds the most geodes from a blueprint in some minutes.
type Search = fn(&Blueprint, u32, &mut Budget) -> Result<u64>;

fn quality(blueprints: &[Blueprint], search: Search) -> Result<u64> {
    let mut budget = PLANS;
    blueprints.iter().map(|one| Ok(u64::from(one.id) * search(one, 24, &mut budget)?)).sum()
}

fn product(blueprints: &[Blueprint], search: Search) -> Result<u64> {
    let mut budget = PLANS;
    blueprints.iter().take(3).map(|one| search(one, 32, &mut budget)).product()
}

fn blueprint(input: &str) -> Parsed<'_, Blueprint> {
    let cost = |before, after| delimited(literal(before), number_in(1..=DEAREST), literal(after));
    let sentence = |before, after| preceded(context("a space", multispace1), cost(before, after));
    let (rest, (id, ore, clay, obsidian, geode)) = (
        delimited(literal("Blueprint "), number, literal(":")),
        sentence("Each ore robot costs ", " ore."),
        sentence("Each clay robot costs ", " ore."),
        (sentence("Each obsidian robot costs ", " ore"), cost(" and ", " clay.")),
        (sentence("Each geode robot costs ", " ore"), cost(" and ", " obsidian.")),
    )
        .parse(input)?;
    let costs = [[ore, 0, 0], [clay, 0, 0], [obsidian.0, obsidian.1, 0], [geode.0, 0, geode.1]];
    Ok((rest, Blueprint::new(id, costs)))
}

/// Reads the blueprints. Each may be on one line, or have a line for each sentence.
#[aoc_generator(day19)]
pub fn parse(input: &str) -> Result<Vec<Blueprint>> {
    let all: Vec<_> =
        parse_all(paragraphs(lines(blueprint)), input)?.into_iter().flatten().collect();
    ensure!(all.len() <= MOST_BLUEPRINTS, "the limit is {MOST_BLUEPRINTS} blueprints");
    Ok(all)
}

/// The sum of each blueprint's number times its geodes in 24 minutes.
#[aoc(day19, part1, plain)]
pub fn part1_plain(blueprints: &[Blueprint]) -> Result<u64> {
    quality(blueprints, Blueprint::most_geodes)
}

/// The product of the geodes in 32 minutes, for up to three blueprints.
#[aoc(day19, part2, plain)]
pub fn part2_plain(blueprints: &[Blueprint]) -> Result<u64> {
    product(blueprints, Blueprint::most_geodes)
}

/// Part 1, tuned.
#[aoc(day19, part1)]
pub fn part1(blueprints: &[Blueprint]) -> Result<u64> {
    quality(blueprints, fast::most_geodes)
}

/// Part 2, tuned.
#[aoc(day19, part2)]
pub fn part2(blueprints: &[Blueprint]) -> Result<u64> {
    product(blueprints, fast::most_geodes)
}

day!(
    2022, 19, "Not Enough Minerals",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
