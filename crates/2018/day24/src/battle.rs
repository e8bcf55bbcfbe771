//! One battle after another, under a common limit on effort.

use std::cmp::Reverse;

use advent_puzzle::prelude::*;
use itertools::Itertools;

use crate::armies::{Armies, Group, Side};

const MOST_EFFORT: usize = if cfg!(test) { 3_000_000 } else { 200_000_000 };

struct Attack {
    attacker: usize,
    target: usize,
    /// What each attacking unit deals.
    damage: u64,
}

pub struct Battle<'a> {
    armies: &'a Armies,
    groups: Vec<Group>,
    /// The living groups, in the order in which they choose.
    ranking: Vec<usize>,
    /// In the order in which they happen.
    attacks: Vec<Attack>,
    effort: usize,
}

/// Lower ranks choose first. Groups are numbered by falling initiative.
fn rank(groups: &[Group], index: usize) -> (Reverse<u64>, usize) {
    (Reverse(groups[index].units * groups[index].damage), index)
}

impl<'a> Battle<'a> {
    pub fn new(armies: &'a Armies) -> Self {
        Self { armies, groups: Vec::new(), ranking: Vec::new(), attacks: Vec::new(), effort: 0 }
    }

    fn spend(&mut self, effort: usize) -> Result<()> {
        self.effort += effort;
        ensure!(self.effort <= MOST_EFFORT, "there is no result after {MOST_EFFORT} attacks");
        Ok(())
    }

    fn choose_targets(&mut self) {
        let Self { groups, ranking, attacks, .. } = self;
        ranking.retain(|&index| groups[index].units > 0);
        ranking.sort_unstable_by_key(|&index| rank(groups, index));
        attacks.clear();
        for side in [Side::Immune, Side::Infection] {
            let mut free = ranking.clone();
            free.retain(|&index| groups[index].side != side);
            for &attacker in ranking.iter().filter(|&&index| groups[index].side == side) {
                let group = &groups[attacker];
                let damages =
                    free.iter().map(|&target| group.damage * group.multiplier(&groups[target]));
                let best = damages.enumerate().min_by_key(|&(_, damage)| Reverse(damage));
                if let Some((place, damage @ 1..)) = best {
                    attacks.push(Attack { attacker, target: free.remove(place), damage });
                }
            }
        }
        attacks.sort_unstable_by_key(|attack| attack.attacker);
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

    /// The winner and its units, or `None` for a stalemate.
    pub fn fight(&mut self, boost: u64) -> Result<Option<(Side, u64)>> {
        self.groups.clone_from(&self.armies.0);
        for group in self.groups.iter_mut().filter(|group| group.side == Side::Immune) {
            group.damage += boost;
        }
        self.ranking = (0..self.groups.len()).collect();
        let mut is_outdated = true;
        loop {
            if is_outdated {
                self.spend(self.ranking.len().pow(2))?;
                self.choose_targets();
            }
            self.spend(self.ranking.len())?;
            let (true, has_wiped_out) = self.exchange_blows() else { break };
            is_outdated =
                has_wiped_out || !self.ranking.is_sorted_by_key(|&index| rank(&self.groups, index));
        }
        let living = || self.groups.iter().filter(|group| group.units > 0);
        let winner = living().map(|group| group.side).all_equal_value();
        Ok(winner.ok().map(|side| (side, living().map(|group| group.units).sum())))
    }
}
