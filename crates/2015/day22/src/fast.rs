//! An A* search, which counts on poison's price for the damage that is still to do. No spell does
//! damage more cheaply, so that estimate is never too high, even with the recharges that it would
//! take to afford it.

use advent_algo::search;
use advent_puzzle::Result;

use crate::{Boss, Duel, NO_WIN};

/// Poison does 18 damage for 173 mana, and what is under way is paid for.
fn least_mana_to_go(duel: &Duel) -> u64 {
    let for_damage = (duel.boss - 3 * i16::from(duel.poison)).max(0) as u64 * 173 / 18;
    let funds = u64::from(duel.mana) + 101 * u64::from(duel.recharge);
    let recharges = for_damage.saturating_sub(funds).div_ceil(5 * 101 - 229);
    for_damage + 229 * recharges
}

pub fn least_mana(boss: &Boss, toll: i16) -> Result<u64> {
    let casts = |duel: &Duel| duel.casts(boss, toll);
    let route = search::a_star(Duel::new(boss, toll)?, casts, least_mana_to_go, Duel::is_won)?;
    Ok(route.ok_or(NO_WIN)?.cost)
}
