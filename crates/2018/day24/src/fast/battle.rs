//! Targets depend only on which groups live and on their order of power, so they are chosen again
//! only when that changes.

use std::cmp::Reverse;

use advent_puzzle::prelude::*;

use crate::armies::{Armies, Group, Side};
use crate::{MOST_EFFORT, Outcome};

#[derive(Clone, Copy)]
struct Attack {
    attacker: usize,
    target: usize,
    /// What each attacking unit deals.
    damage: u64,
}

pub struct Battle {
    groups: Vec<Group>,
    /// Each side's living groups, in the order in which they choose.
    rankings: [Vec<usize>; 2],
    /// The attack that each group has chosen.
    choices: Vec<Option<Attack>>,
    /// The same, in the order in which they happen.
    attacks: Vec<Attack>,
    /// The enemies that have not been chosen yet, by rank.
    free: Vec<usize>,
    /// How many attacks have been made or weighed.
    pub effort: u64,
}

/// Lower ranks choose first. Groups are numbered by falling initiative.
fn rank(groups: &[Group], index: usize) -> (Reverse<u64>, usize) {
    (Reverse(groups[index].units * groups[index].damage), index)
}

pub fn check_effort(effort: u64) -> Result<()> {
    ensure!(effort <= MOST_EFFORT, "there is no result after {MOST_EFFORT} attacks");
    Ok(())
}

impl Battle {
    pub fn new(armies: &Armies, boost: u64) -> Self {
        let (mut groups, mut rankings) = (armies.0.clone(), [Vec::new(), Vec::new()]);
        for (index, group) in groups.iter_mut().enumerate() {
            group.damage += if group.side == Side::Immune { boost } else { 0 };
            rankings[group.side as usize].push(index);
        }
        let choices = vec![None; groups.len()];
        Self { groups, rankings, choices, attacks: Vec::new(), free: Vec::new(), effort: 0 }
    }

    fn choose_targets(&mut self) {
        let Self { groups, rankings, choices, attacks, free, .. } = self;
        for ranking in &mut *rankings {
            ranking.retain(|&index| groups[index].units > 0);
            ranking.sort_unstable_by_key(|&index| rank(groups, index));
        }
        for (own, enemies) in [(&rankings[0], &rankings[1]), (&rankings[1], &rankings[0])] {
            free.clone_from(enemies);
            for &attacker in own {
                let group = &groups[attacker];
                let first = |multiplier| {
                    let is_hit = |&target: &usize| group.multiplier(&groups[target]) == multiplier;
                    Some((free.iter().position(is_hit)?, group.damage * multiplier))
                };
                if let Some((place, damage @ 1..)) = first(2).or_else(|| first(1)) {
                    let target = free.remove(place);
                    // A blow that is too weak now only gets weaker, though it keeps its target.
                    let kills = group.units * damage >= groups[target].hit_points;
                    choices[attacker] = kills.then_some(Attack { attacker, target, damage });
                }
            }
        }
        attacks.clear();
        attacks.extend(choices.iter_mut().filter_map(Option::take));
    }

    /// Lets every group attack, and says whether any unit died and whether a whole group did.
    fn exchange_blows(&mut self) -> (bool, bool) {
        let (mut has_killed, mut has_wiped_out) = (false, false);
        for attack in &self.attacks {
            let damage = self.groups[attack.attacker].units * attack.damage;
            let target = &mut self.groups[attack.target];
            let killed = (damage / target.hit_points).min(target.units);
            target.units -= killed;
            has_killed |= killed > 0;
            has_wiped_out |= target.units == 0;
        }
        (has_killed, has_wiped_out)
    }

    fn living(&self, side: Side) -> impl Iterator<Item = &Group> {
        self.rankings[side as usize].iter().map(|&index| &self.groups[index])
    }

    /// Whether each group of the infection can still lose a unit to some group.
    pub fn has_hope(&self) -> bool {
        self.living(Side::Infection).all(|enemy| {
            let damage = |group: &Group| group.units * group.damage * group.multiplier(enemy);
            self.living(Side::Immune).any(|group| damage(group) >= enemy.hit_points)
        })
    }

    /// There is no winner in a stalemate, or if `goes_on` says no after a group has died.
    pub fn fight(&mut self, goes_on: fn(&Self) -> bool) -> Result<Outcome> {
        let (mut is_outdated, mut has_wiped_out, mut has_killed) = (true, true, true);
        while has_killed {
            let [immune, infection] = self.rankings.each_ref().map(Vec::len);
            let weighed = if is_outdated { 2 * immune as u64 * infection as u64 } else { 0 };
            self.effort += self.groups.len() as u64 + weighed;
            check_effort(self.effort)?;
            if is_outdated {
                self.choose_targets();
            }
            if has_wiped_out && !goes_on(self) {
                return Ok(None);
            }
            (has_killed, has_wiped_out) = self.exchange_blows();
            let is_sorted =
                |ranking: &Vec<_>| ranking.is_sorted_by_key(|&at| rank(&self.groups, at));
            is_outdated = has_wiped_out || !self.rankings.iter().all(is_sorted);
        }
        let units = |side| self.living(side).map(|group| group.units).sum();
        Ok(match (units(Side::Immune), units(Side::Infection)) {
            (units, 0) => Some((Side::Immune, units)),
            (0, units) => Some((Side::Infection, units)),
            _ => None,
        })
    }
}
