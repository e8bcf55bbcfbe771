//! The same battles, with searches that spread over many rows at a time.
//!
//! Attack power matters only through the number of blows that kill a goblin, so each such number is
//! tried once. The cores take those in order, until one battle is won.

mod battle;
mod cave;
mod square;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};

use advent_kernels::threads;
use advent_puzzle::{Result, bail, ensure};
use battle::{Battle, MOST_EFFORT, TOO_MUCH_EFFORT};
use itertools::Itertools;

use crate::{HIT_POINTS, Map, NO_CLEAN_WIN, POWER, Race, Round, STANDSTILL};

pub fn outcome(map: &Map) -> Result<u64> {
    let mut battle = Battle::new(&map.0, POWER);
    loop {
        match battle.round()? {
            Round::Fought => {}
            Round::Last => return Ok(battle.outcome()),
            Round::Idle => bail!("{STANDSTILL}"),
        }
    }
}

/// The least power above the usual with which the elves all survive and win, and the outcome.
pub fn clean_win(map: &Map) -> Result<(u32, u64)> {
    let powers = (POWER + 1..=HIT_POINTS).dedup_by(|a, b| blows_to_kill(*a) == blows_to_kill(*b));
    let powers = powers.collect_vec();
    let (next, spent, is_over) = (AtomicUsize::new(0), AtomicU64::new(0), AtomicBool::new(false));
    let fight = || {
        if is_over.load(Relaxed) || spent.load(Relaxed) > MOST_EFFORT as u64 {
            return None;
        }
        let &power = powers.get(next.fetch_add(1, Relaxed))?;
        let mut battle = Battle::new(&map.0, power);
        let ending = without_loss(&mut battle);
        is_over.fetch_or(ending != Ok(None), Relaxed);
        spent.fetch_add(battle.cave.effort as u64, Relaxed);
        Some((power, battle.cave.effort, ending))
    };
    let battles = threads::on_every_core(|| std::iter::from_fn(fight).collect_vec());
    // Judging them in order gives the same result on any number of cores.
    let mut total = 0;
    for (power, effort, ending) in battles.into_iter().flatten().sorted_by_key(|battle| battle.0) {
        total += effort;
        ensure!(total <= MOST_EFFORT, "{TOO_MUCH_EFFORT}");
        if let Some(outcome) = ending? {
            return Ok((power, outcome));
        }
    }
    bail!("{NO_CLEAN_WIN}")
}

/// Fights until the battle ends or an elf dies, and gives the outcome if the elves all won.
fn without_loss(battle: &mut Battle) -> Result<Option<u64>> {
    let (elves, mut round) = (battle.count(Race::Elf), Round::Fought);
    while round == Round::Fought && battle.count(Race::Elf) == elves {
        round = battle.round()?;
    }
    Ok((round == Round::Last && battle.count(Race::Elf) == elves).then(|| battle.outcome()))
}

fn blows_to_kill(power: u32) -> u32 {
    HIT_POINTS.div_ceil(power)
}
