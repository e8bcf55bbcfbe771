//! The maze boiled down to the distances between its gates, and an A* search over pairs of a gate
//! and a level.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use advent_algo::search::MOST_STATES;
use advent_puzzle::prelude::*;

use crate::{Maze, NO_ROUTE};

/// The gates, by number: where each leads on foot, and where through its portal.
pub struct Network {
    pub walks: Vec<Vec<(usize, u32)>>,
    pub portals: Vec<Option<(usize, isize)>>,
    pub start: usize,
    pub end: usize,
}

impl Network {
    pub fn new(maze: &Maze) -> Self {
        let walks = maze.is_open.links(&maze.gates);
        Self { walks, portals: maze.portals.clone(), start: maze.start, end: maze.end }
    }

    /// No climb of a level but the first is shorter: it walks from the inner edge, and then jumps.
    fn shortest_climb(&self) -> u64 {
        let is_inner = |gate: usize| self.portals[gate].is_some_and(|(_, down)| down > 0);
        let walks =
            (0..self.walks.len()).filter(|&gate| is_inner(gate)).flat_map(|gate| &self.walks[gate]);
        walks
            .filter(|&&(to, _)| !is_inner(to))
            .map(|&(_, steps)| u64::from(steps) + 1)
            .min()
            .unwrap_or(0)
    }

    /// `descent` is how many levels an inner portal leads down.
    pub fn fewest_steps(&self, descent: isize) -> Result<u64> {
        let (gates, climb) = (self.portals.len(), self.shortest_climb());
        let (deepest, least_left) =
            ((gates / 2).saturating_pow(2), |level: usize| level.saturating_sub(1) as u64 * climb);
        let mut best = vec![u64::MAX; gates];
        best[self.start] = 0;
        let mut queue = BinaryHeap::from([Reverse((0, self.start))]);
        while let Some(Reverse((estimate, state))) = queue.pop() {
            let (level, gate, steps) = (state / gates, state % gates, best[state]);
            if state == self.end {
                return Ok(steps);
            } else if estimate > steps + least_left(level) {
                continue;
            }
            ensure!(state < MOST_STATES, "the search needs more than {MOST_STATES} states");
            best.resize(best.len().max((level + 2) * gates), u64::MAX);
            let jump = self.portals[gate].and_then(|(to, down)| {
                Some((level.checked_add_signed(down * descent).filter(|&to| to <= deepest)?, to, 1))
            });
            let walks = self.walks[gate].iter().map(|&(to, further)| (level, to, further));
            for (level, gate, further) in walks.chain(jump) {
                let (next, steps) = (level * gates + gate, steps + u64::from(further));
                if steps < best[next] {
                    best[next] = steps;
                    queue.push(Reverse((steps + least_left(level), next)));
                }
            }
        }
        Err(NO_ROUTE.into())
    }
}
