//! # [Immune System Simulator 20XX](https://adventofcode.com/2018/day/24)
//!
//! Two armies of groups choose targets and attack, fight after fight. Count the winner's units, and
//! again with the least boost to its damage that lets the immune system win.
//!
//! **Targets depend only on which groups live and on their order of power, so they are chosen again
//! only when that changes.** A larger boost can do worse, so every one is tried from zero up,
//! and given up once some enemy is too tough for every group that is left.
//!
//! Techniques: simulation, sorting, threads.
//!
//! Limits: numbers of up to 1,000,000,000, boosts of up to 1,000,000, 64 kinds of damage, and
//! 200,000,000 attacks made or weighed in a part. Initiatives must differ. A stalemate is an error
//! in part 1, and no win in part 2. Samples do not scale.

mod armies;
mod battle;
mod sample;
#[cfg(test)]
mod tests;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};

use advent_kernels::threads;
use advent_puzzle::prelude::*;
pub use armies::Armies;
use armies::Side;
use battle::{Battle, check_effort};
use itertools::Itertools;

const MOST_BOOST: u64 = 1_000_000;

/// What came of one boost.
struct Trial {
    boost: u64,
    effort: usize,
    /// The immune system's units, if it won.
    survivors: Option<u64>,
}

/// Reads the two armies. A long line may go on in the next, after a space.
#[aoc_generator(day24)]
pub fn parse(input: &str) -> Result<Armies> {
    Armies::parse(input)
}

/// How many units the winning army has left.
#[aoc(day24, part1)]
pub fn part1(armies: &Armies) -> Result<u64> {
    let (_, units) =
        Battle::new(armies, 0).fight(|_| true)?.ok_or("the battle ends in a stalemate")?;
    Ok(units)
}

/// Tries every boost from zero up, at least until one wins or a limit is passed.
fn try_boosts(armies: &Armies) -> Vec<Trial> {
    let (next, effort, is_over) = (AtomicU64::new(0), AtomicUsize::new(0), AtomicBool::new(false));
    let try_next = || {
        let boost = (!is_over.load(Relaxed)).then(|| next.fetch_add(1, Relaxed));
        let boost = boost.filter(|&boost| boost <= MOST_BOOST)?;
        let mut battle = Battle::new(armies, boost);
        let survivors = match battle.fight(Battle::has_hope) {
            Ok(Some((Side::Immune, units))) => Some(units),
            _ => None,
        };
        let spent = effort.fetch_add(battle.effort, Relaxed) + battle.effort;
        is_over.fetch_or(survivors.is_some() || check_effort(spent).is_err(), Relaxed);
        Some(Trial { boost, effort: battle.effort, survivors })
    };
    let trials = threads::on_every_core(|| std::iter::from_fn(try_next).collect_vec());
    trials.into_iter().kmerge_by(|one, other| one.boost < other.boost).collect()
}

/// How many units the immune system has left after the least boost that lets it win.
#[aoc(day24, part2)]
pub fn part2(armies: &Armies) -> Result<u64> {
    let of_side = |side| armies.0.iter().filter(move |group| group.side == side);
    let is_mortal = |enemy| of_side(Side::Immune).any(|group| group.multiplier(enemy) > 0);
    ensure!(
        of_side(Side::Infection).all(is_mortal),
        "no boost helps, since a group of the infection is immune to every attack"
    );
    // Effort is added up in order of boost, so the limit falls alike on any number of cores.
    let mut effort = 0;
    for trial in try_boosts(armies) {
        effort += trial.effort;
        check_effort(effort)?;
        if let Some(units) = trial.survivors {
            return Ok(units);
        }
    }
    bail!("no boost of up to {MOST_BOOST} lets the immune system win")
}

day!(2018, 24, "Immune System Simulator 20XX");
