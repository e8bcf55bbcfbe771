//! The plans that follow from a plan, found with no loop over minutes and few branches.

use std::array::from_fn;

use crate::{Blueprint, CLAY, GEODE, Minerals, OBSIDIAN, ORE, Plan};

impl Plan {
    /// The minutes until the stock of `mineral` covers `cost`.
    #[inline(always)]
    fn wait(&self, mineral: usize, cost: Minerals) -> u32 {
        let robots = self.robots[mineral];
        let minutes = cost[mineral].saturating_sub(self.stock[mineral]).div_ceil(robots.max(1));
        // With no robots to gather what is lacking, the wait outlasts any plan.
        if robots == 0 { self.minutes } else { minutes }
    }

    /// Saves up for a robot and builds it. If that leaves it no time to work, the plan has no
    /// minutes, and the rest of it means nothing.
    #[inline(always)]
    fn build(mut self, kind: usize, cost: Minerals) -> Self {
        // The last two kinds cost the mineral before their own, as well as ore.
        let other = if kind > CLAY { self.wait(kind - 1, cost) } else { 0 };
        let wait = self.wait(ORE, cost).max(other).wrapping_add(1);
        self.minutes = self.minutes.saturating_sub(wait);
        self.stock = from_fn(|mineral| {
            let gathered = wait.wrapping_mul(self.robots[mineral]);
            self.stock[mineral].wrapping_add(gathered).wrapping_sub(cost[mineral])
        });
        self.robots = from_fn(|mineral| self.robots[mineral] + u32::from(mineral == kind));
        self.geodes += self.minutes * u32::from(kind == GEODE);
        self
    }

    /// Writes the plans that are worth building next at the front of `places`, and counts them.
    #[inline(always)]
    pub(super) fn branch(self, blueprint: &Blueprint, places: &mut [Self]) -> usize {
        let mut count = 0;
        // Writing each plan either way saves a branch that cannot be predicted.
        let mut offer = |next: Self, is_useful: bool| {
            places[count] = next;
            count += usize::from(is_useful & (next.minutes > 0));
        };
        let Blueprint { costs, enough, .. } = blueprint;
        let lacks = |kind: usize| self.robots[kind] < enough[kind];
        // Good plans tend to build ore robots before clay ones.
        offer(self.build(GEODE, costs[GEODE]), true);
        offer(self.build(OBSIDIAN, costs[OBSIDIAN]), lacks(OBSIDIAN));
        offer(self.build(ORE, costs[ORE]), lacks(ORE));
        offer(self.build(CLAY, costs[CLAY]), lacks(CLAY));
        count
    }
}
