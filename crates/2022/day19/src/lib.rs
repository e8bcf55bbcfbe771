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
//! Techniques: branch and bound.
//!
//! Limits: 10,000 blueprints, with numbers that fit 32 bits and costs from 1 to 1,000. A part may
//! try 30,000,000 plans.

mod sample;
#[cfg(test)]
mod tests;

use std::array::from_fn;

use advent_puzzle::prelude::*;
use nom::character::complete::multispace1;
use nom::sequence::{delimited, preceded};

const MOST_BLUEPRINTS: usize = 10_000;
const DEAREST: u32 = 1000;
const MOST_PLANS: u32 = 30_000_000;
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
}

#[derive(Clone, Copy)]
struct Plan {
    minutes: u32,
    robots: Minerals,
    stock: Minerals,
    /// All that the geode robots so far will have cracked by the end.
    geodes: u32,
}

impl Plan {
    /// Saves up for a robot and builds it, if that leaves it time to work.
    fn build(mut self, kind: usize, cost: Minerals) -> Option<Self> {
        let mut wait = 1;
        for ((cost, stock), robots) in cost.into_iter().zip(self.stock).zip(self.robots) {
            if cost > stock {
                wait = wait.max((cost - stock - 1).checked_div(robots)? + 2);
            }
        }
        self.minutes = self.minutes.checked_sub(wait).filter(|&left| left > 0)?;
        self.stock =
            from_fn(|mineral| self.stock[mineral] + wait * self.robots[mineral] - cost[mineral]);
        match self.robots.get_mut(kind) {
            Some(robots) => *robots += 1,
            None => self.geodes += self.minutes,
        }
        Some(self)
    }

    /// The geodes of the kinder factory.
    fn hope(mut self, costs: &[Minerals; 4]) -> u32 {
        let mut ore = [self.stock[ORE]; 4];
        let [_, mut clay, mut obsidian] = self.stock;
        for left in (1..self.minutes).rev() {
            let mut built: [bool; 4] = from_fn(|kind| ore[kind] >= costs[kind][ORE]);
            built[OBSIDIAN] &= clay >= costs[OBSIDIAN][CLAY];
            built[GEODE] &= obsidian >= costs[GEODE][OBSIDIAN];
            let built = built.map(u32::from);
            ore = from_fn(|kind| ore[kind] + self.robots[ORE] - built[kind] * costs[kind][ORE]);
            clay = clay + self.robots[CLAY] - built[OBSIDIAN] * costs[OBSIDIAN][CLAY];
            obsidian = obsidian + self.robots[OBSIDIAN] - built[GEODE] * costs[GEODE][OBSIDIAN];
            self.robots = from_fn(|kind| self.robots[kind] + built[kind]);
            self.geodes += built[GEODE] * left;
        }
        self.geodes
    }
}

impl Blueprint {
    fn most_geodes(&self, minutes: u32, plans_tried: &mut u32) -> Result<u64> {
        let enough: Minerals = from_fn(|mineral| {
            self.costs[CLAY..].iter().fold(0, |most, cost| cost[mineral].max(most))
        });
        let mut plans = vec![Plan { minutes, robots: [1, 0, 0], stock: [0; 3], geodes: 0 }];
        let mut best = 0;
        while let Some(plan) = plans.pop() {
            *plans_tried += 1;
            ensure!(
                *plans_tried <= MOST_PLANS,
                "the search passes its limit of {MOST_PLANS} plans"
            );
            best = best.max(plan.geodes);
            if plan.hope(&self.costs) > best {
                let useful =
                    (ORE..=GEODE).filter(|&kind| kind == GEODE || plan.robots[kind] < enough[kind]);
                plans.extend(useful.filter_map(|kind| plan.build(kind, self.costs[kind])));
            }
        }
        Ok(best.into())
    }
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
    Ok((rest, Blueprint { id, costs }))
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
#[aoc(day19, part1)]
pub fn part1(blueprints: &[Blueprint]) -> Result<u64> {
    let mut tried = 0;
    blueprints.iter().map(|one| Ok(u64::from(one.id) * one.most_geodes(24, &mut tried)?)).sum()
}

/// The product of the geodes in 32 minutes, for up to three blueprints.
#[aoc(day19, part2)]
pub fn part2(blueprints: &[Blueprint]) -> Result<u64> {
    let mut tried = 0;
    blueprints.iter().take(3).map(|one| one.most_geodes(32, &mut tried)).product()
}

day!(2022, 19, "Not Enough Minerals");
