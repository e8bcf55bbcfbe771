//! A factory part of the way through its time, and the most that it can hope for.

use std::array::from_fn;

use crate::{Blueprint, CLAY, GEODE, Minerals, OBSIDIAN, ORE};

/// The default has no time left, and fills the spare places of a batch.
#[derive(Clone, Copy, Default)]
pub struct Plan {
    pub minutes: u32,
    pub robots: Minerals,
    pub stock: Minerals,
    /// All that the geode robots so far will have cracked by the end.
    pub geodes: u32,
}

impl Plan {
    /// Saves up for a robot and builds it, if that leaves it time to work.
    #[inline]
    pub fn build(mut self, kind: usize, cost: Minerals) -> Option<Self> {
        let mut wait = 1;
        for ((cost, stock), robots) in cost.into_iter().zip(self.stock).zip(self.robots) {
            // With no robots to gather what is lacking, the wait outlasts any plan.
            let lacking = cost.saturating_sub(stock) * if robots == 0 { self.minutes } else { 1 };
            wait = wait.max(lacking.div_ceil(robots.max(1)) + 1);
        }
        self.minutes = self.minutes.checked_sub(wait).filter(|&left| left > 0)?;
        self.stock =
            from_fn(|mineral| self.stock[mineral] + wait * self.robots[mineral] - cost[mineral]);
        self.robots = from_fn(|mineral| self.robots[mineral] + u32::from(mineral == kind));
        self.geodes += self.minutes * u32::from(kind == GEODE);
        Some(self)
    }

    /// The geodes of the kinder factory.
    pub fn hope(mut self, Blueprint { costs, enough, .. }: &Blueprint) -> u32 {
        let mut ore = [self.stock[ORE]; 4];
        let [_, mut clay, mut obsidian] = self.stock;
        for left in (1..self.minutes).rev() {
            let mut built: [bool; 4] = from_fn(|kind| ore[kind] >= costs[kind][ORE]);
            built[ORE] &= self.robots[ORE] < enough[ORE];
            built[OBSIDIAN] &= clay >= costs[OBSIDIAN][CLAY];
            built[GEODE] &= obsidian >= costs[GEODE][OBSIDIAN];
            let built = built.map(u32::from);
            ore = from_fn(|kind| ore[kind] + self.robots[ORE] - built[kind] * costs[kind][ORE]);
            clay = clay + self.robots[CLAY] - built[OBSIDIAN] * costs[OBSIDIAN][CLAY];
            obsidian = obsidian + self.robots[OBSIDIAN] - built[GEODE] * costs[GEODE][OBSIDIAN];
            self.robots = from_fn(|kind| self.robots[kind] + built[kind]);
            self.geodes += built[GEODE] * left;
        }
        self.geodes
    }
}
