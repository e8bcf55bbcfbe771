//! # [Immune System Simulator 20XX](https://adventofcode.com/2018/day/24)
//!
//! Two armies of groups choose targets and attack, fight after fight. Count the winner's units, and
//! again with the least boost to its damage that lets the immune system win.
//!
//! **Follow the rules fight by fight, and stop when one kills nobody.** A larger boost can do
//! worse, so every one is tried from zero up.
//!
//! Techniques: simulation, sorting, brute force, threads.
//!
//! Limits: numbers of up to 1,000,000,000, boosts of up to 1,000,000, 64 kinds of damage, and
//! 200,000,000 attacks made or weighed in a part. Initiatives must differ. A stalemate is an error
//! in part 1, and no win in part 2. Samples do not scale.

mod armies;
mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use advent_algo::Budget;
use advent_puzzle::prelude::*;
pub use armies::Armies;
use armies::{Group, Side};
use itertools::Itertools;

const MOST_BOOST: u64 = 1_000_000;
const MOST_EFFORT: u64 = if cfg!(test) { 300_000 } else { 200_000_000 };
const STALEMATE: &str = "the battle ends in a stalemate";

/// The winner and its units, if there is one.
type Outcome = Option<(Side, u64)>;

impl Group {
    /// What settles ties: effective power, and then initiative.
    fn rank(&self) -> (u64, u64) {
        (self.units * self.damage, self.initiative)
    }

    fn damage_to(&self, target: &Self) -> u64 {
        self.units * self.damage * self.multiplier(target)
    }
}

/// Each group's target, if it has one.
fn choose_targets(groups: &[Group]) -> Vec<Option<usize>> {
    let (mut targets, mut is_taken) = (vec![None; groups.len()], vec![false; groups.len()]);
    for (index, group) in
        groups.iter().enumerate().sorted_by_key(|(_, group)| Reverse(group.rank()))
    {
        let choices = groups.iter().enumerate().filter(|&(other, enemy)| {
            enemy.side != group.side && !is_taken[other] && group.damage_to(enemy) > 0
        });
        let best = choices.max_by_key(|(_, enemy)| (group.damage_to(enemy), enemy.rank()));
        if let Some((target, _)) = best {
            (targets[index], is_taken[target]) = (Some(target), true);
        }
    }
    targets
}

/// One fight among groups in order of initiative. Gives the number of units that die.
fn fight(groups: &mut Vec<Group>) -> u64 {
    let mut deaths = 0;
    for (attacker, target) in choose_targets(groups).into_iter().enumerate() {
        let Some(target) = target else { continue };
        // The attacker may have lost units since it chose.
        let damage = groups[attacker].damage_to(&groups[target]);
        let killed = (damage / groups[target].hit_points).min(groups[target].units);
        groups[target].units -= killed;
        deaths += killed;
    }
    groups.retain(|group| group.units > 0);
    deaths
}

fn battle(armies: &Armies, boost: u64, budget: &mut Budget) -> Result<Outcome> {
    let mut groups = armies.0.clone();
    for group in groups.iter_mut().filter(|group| group.side == Side::Immune) {
        group.damage += boost;
    }
    loop {
        budget.spend((groups.len() as u64).pow(2))?;
        if fight(&mut groups) == 0 {
            let winner = groups.iter().map(|group| group.side).all_equal_value().ok();
            return Ok(winner.map(|side| (side, groups.iter().map(|group| group.units).sum())));
        }
    }
}

fn attack_budget() -> Budget {
    Budget::new(MOST_EFFORT).counting("attacks")
}

fn check_that_a_boost_can_help(armies: &Armies) -> Result<()> {
    let of_side = |side| armies.0.iter().filter(move |group| group.side == side);
    let is_mortal = |enemy| of_side(Side::Immune).any(|group| group.multiplier(enemy) > 0);
    ensure!(
        of_side(Side::Infection).all(is_mortal),
        "no boost helps, since a group of the infection is immune to every attack"
    );
    Ok(())
}

fn no_win() -> Error {
    Error::new(format!("no boost of up to {MOST_BOOST} lets the immune system win"))
}

/// Reads the two armies. A long line may go on in the next, after a space.
#[aoc_generator(day24)]
pub fn parse(input: &str) -> Result<Armies> {
    Armies::parse(input)
}

/// How many units the winning army has left.
#[aoc(day24, part1, plain)]
pub fn part1_plain(armies: &Armies) -> Result<u64> {
    let (_, units) = battle(armies, 0, &mut attack_budget())?.ok_or(STALEMATE)?;
    Ok(units)
}

/// How many units the immune system has left after the least boost that lets it win.
#[aoc(day24, part2, plain)]
pub fn part2_plain(armies: &Armies) -> Result<u64> {
    check_that_a_boost_can_help(armies)?;
    let mut budget = attack_budget();
    for boost in 0..=MOST_BOOST {
        if let Some((Side::Immune, units)) = battle(armies, boost, &mut budget)? {
            return Ok(units);
        }
    }
    Err(no_win())
}

/// Part 1, tuned.
#[aoc(day24, part1)]
pub fn part1(armies: &Armies) -> Result<u64> {
    let (_, units) = fast::Battle::new(armies, 0).fight(|_| true)?.ok_or(STALEMATE)?;
    Ok(units)
}

/// Part 2, tuned.
#[aoc(day24, part2)]
pub fn part2(armies: &Armies) -> Result<u64> {
    check_that_a_boost_can_help(armies)?;
    fast::least_win(armies)?.ok_or_else(no_win)
}

day!(
    2018, 24, "Immune System Simulator 20XX",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
