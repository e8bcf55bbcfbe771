//! The same battles, with searches that spread over many rows at a time.
//!
//! Attack power matters only through the number of blows that kill a goblin, so each such number is
//! tried once.

mod battle;
mod cave;

use advent_puzzle::{Result, bail};
use battle::Battle;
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
    let mut effort = 0;
    for power in (POWER + 1..=HIT_POINTS).dedup_by(|a, b| blows_to_kill(*a) == blows_to_kill(*b)) {
        let mut battle = Battle::new(&map.0, power);
        battle.cave.effort = effort;
        let (elves, mut round) = (battle.count(Race::Elf), Round::Fought);
        while round == Round::Fought && battle.count(Race::Elf) == elves {
            round = battle.round()?;
        }
        if round == Round::Last && battle.count(Race::Elf) == elves {
            return Ok((power, battle.outcome()));
        }
        effort = battle.cave.effort;
    }
    bail!("{NO_CLEAN_WIN}")
}

fn blows_to_kill(power: u32) -> u32 {
    HIT_POINTS.div_ceil(power)
}
