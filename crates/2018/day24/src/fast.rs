//! Tries the boosts on every core, and gives one up once some enemy is too tough for every group
//! that is left.

mod battle;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use advent_kernels::threads;
use advent_puzzle::Result;
pub use battle::Battle;
use battle::check_effort;
use itertools::Itertools;

use crate::{Armies, MOST_BOOST, Side};

/// What came of one boost.
struct Trial {
    boost: u64,
    effort: u64,
    /// The immune system's units, if it won.
    survivors: Option<u64>,
}

/// Tries every boost from zero up, at least until one wins or a limit is passed.
fn try_boosts(armies: &Armies) -> Vec<Trial> {
    let (next, effort, is_over) = (AtomicU64::new(0), AtomicU64::new(0), AtomicBool::new(false));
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

/// The immune system's units after the least boost that lets it win.
pub fn least_win(armies: &Armies) -> Result<Option<u64>> {
    // Effort is added up in order of boost, so the limit falls alike on any number of cores.
    let mut effort = 0;
    for trial in try_boosts(armies) {
        effort += trial.effort;
        check_effort(effort)?;
        if trial.survivors.is_some() {
            return Ok(trial.survivors);
        }
    }
    Ok(None)
}
