//! Branch and bound: a first group is dropped once its product must be too high. Weights with a
//! given sum have the least product when they are as unequal as they can be, which is the bound.

use std::mem;

use advent_algo::{Budget, ones};
use advent_puzzle::Result;
use itertools::Itertools;

use crate::{CHOOSING, MOST_PACKAGES, SPLITTING, can_split};

/// Filling a group at a time finds a split at once, but is slow to show that there is none.
const QUICK_STEPS: u64 = 10_000;

/// A bit for each package.
type Set = u128;

struct Search<'a> {
    weights: &'a [u64],
    /// What each group weighs.
    share: u64,
    least_product: Option<u128>,
    choosing: Budget,
    splitting: Budget,
}

impl Search<'_> {
    /// Whether `unused` can fill the `room` in one group, from `from` on, and then whole groups.
    fn can_fill(&self, unused: Set, from: usize, room: u64, quick: &mut Budget) -> Result<bool> {
        if room == 0 {
            // The heaviest package is in some group, so that may as well be the next.
            let Some(heaviest) = ones(unused).next() else { return Ok(true) };
            let Some(room) = self.share.checked_sub(self.weights[heaviest]) else {
                return Ok(false);
            };
            return self.can_fill(unused ^ 1 << heaviest, heaviest, room, quick);
        }
        let mut tried = 0;
        for package in ones(unused >> from << from) {
            let weight = self.weights[package];
            if weight <= room && mem::replace(&mut tried, weight) != weight {
                quick.spend(1)?;
                if self.can_fill(unused ^ 1 << package, package, room - weight, quick)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn can_split(&mut self, unused: Set) -> Result<bool> {
        let mut quick = Budget::new(QUICK_STEPS);
        let verdict = self.can_fill(unused, 0, 0, &mut quick);
        self.choosing.spend(quick.spent())?;
        verdict.or_else(|_| {
            let rest = ones(unused).map(|package| self.weights[package]).collect_vec();
            can_split(&rest, self.share, &mut self.splitting)
        })
    }

    /// Tries each way to fill the first group's `room` with `count` packages from `from` on.
    fn choose(
        &mut self,
        unused: Set,
        from: usize,
        count: u64,
        room: u64,
        product: u128,
    ) -> Result<()> {
        if count == 0 {
            if self.can_split(unused)? {
                self.least_product = Some(product);
            }
            return Ok(());
        }
        let lightest = self.weights[self.weights.len() - 1];
        for (package, &weight) in self.weights.iter().enumerate().skip(from) {
            if weight * count < room {
                break;
            }
            self.choosing.spend(1)?;
            let is_repeat = package > from && self.weights[package - 1] == weight;
            if is_repeat || weight + (count - 1) * lightest > room {
                continue;
            }
            let (room, product) = (room - weight, product.saturating_mul(weight.into()));
            let (hope, _) = (0..count - 1).rev().fold((product, room), |(hope, room), later| {
                let heaviest = weight.min(room - later * lightest);
                (hope.saturating_mul(heaviest.into()), room - heaviest)
            });
            if self.least_product.is_none_or(|least| hope < least) {
                self.choose(unused ^ 1 << package, package + 1, count - 1, room, product)?;
            }
        }
        Ok(())
    }
}

pub fn best_first_group(weights: &[u64], share: u64) -> Result<Option<u128>> {
    let all = Set::MAX >> (MOST_PACKAGES - weights.len());
    let mut search =
        Search { weights, share, least_product: None, choosing: CHOOSING, splitting: SPLITTING };
    if search.can_split(all)? {
        for count in 1..=weights.len() as u64 {
            search.choose(all, 0, count, share, 1)?;
            if search.least_product.is_some() {
                break;
            }
        }
    }
    Ok(search.least_product)
}
