//! Finds the longest hike without trying them all, where the map allows it.
//!
//! Slopes usually leave no way to go round in a circle, and then one pass downhill is enough.
//! Without slopes, a sweep across the graph keeps only the best of the hikes that look alike from
//! its front.

mod frontier;
mod survey;

use crate::{Forest, GOAL, START};

/// The paths that leave each junction. The start and the goal count as junctions.
pub struct Trails(Vec<Vec<Path>>);

#[derive(Clone, Copy)]
struct Path {
    to: usize,
    length: u64,
    /// Whether its slopes allow this direction.
    is_downhill: bool,
    /// The same in both directions.
    id: usize,
}

impl Trails {
    fn downhill(&self) -> Self {
        Self(
            self.0
                .iter()
                .map(|paths| paths.iter().copied().filter(|path| path.is_downhill).collect())
                .collect(),
        )
    }

    /// The longest hike, if no circle stands in the way of an order of the junctions.
    fn in_order(&self) -> Option<u64> {
        let mut ways_in = vec![0; self.0.len()];
        self.0.iter().flatten().for_each(|path| ways_in[path.to] += 1);
        let mut ready: Vec<_> =
            (0..self.0.len()).filter(|&junction| ways_in[junction] == 0).collect();
        let mut longest = vec![None; self.0.len()];
        longest[START] = Some(0);
        while let Some(junction) = ready.pop() {
            for &Path { to, length, .. } in &self.0[junction] {
                longest[to] = longest[to].max(longest[junction].map(|so_far| so_far + length));
                ways_in[to] -= 1;
                ready.extend((ways_in[to] == 0).then_some(to));
            }
        }
        longest[GOAL].filter(|_| ways_in[GOAL] == 0)
    }
}

fn trails(forest: &Forest) -> Option<&Trails> {
    forest.surveyed.get_or_init(|| survey::survey(forest)).as_ref()
}

pub fn longest_downhill(forest: &Forest) -> Option<u64> {
    trails(forest)?.downhill().in_order()
}

pub fn longest_either_way(forest: &Forest) -> Option<u64> {
    frontier::longest_hike(trails(forest)?)
}
