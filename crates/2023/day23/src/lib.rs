//! # [A Long Walk](https://adventofcode.com/2023/day/23)
//!
//! Find the longest hike through a forest that never steps on a tile twice. In part 1 slopes can
//! only be left downhill.
//!
//! **Shrink the paths to a graph of junctions, and sweep across it, keeping the best total for each
//! way in which pieces of the hike can cross the sweep's front.** Slopes usually leave no way to go
//! round in a circle, and then one pass downhill is enough. What suits neither is backtracked.
//!
//! Techniques: graphs, dynamic programming, topological order, backtracking.
//!
//! Limits: up to 5,000 junctions. Where the front would cut over 14 paths or have over 200,000
//! states, and in part 1 where there are circles, backtracking takes up to 200 million steps.

mod frontier;
mod sample;
#[cfg(test)]
mod tests;
mod trails;

use advent_puzzle::prelude::*;

const MOST_STEPS: usize = 200_000_000;
const START: usize = 0;
const GOAL: usize = 1;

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

    fn by_backtracking(&self) -> Result<u64> {
        let (mut on_hike, mut longest) = (vec![false; self.0.len()], None);
        let mut hike = vec![(START, 0, self.0[START].iter())];
        on_hike[START] = true;
        for _ in 0..MOST_STEPS {
            let Some((junction, so_far, paths)) = hike.last_mut() else {
                return Ok(longest.ok_or("no hike reaches the bottom row")?);
            };
            match paths.find(|path| !on_hike[path.to]) {
                Some(path) if path.to == GOAL => longest = longest.max(Some(*so_far + path.length)),
                Some(path) => {
                    on_hike[path.to] = true;
                    let next = (path.to, *so_far + path.length, self.0[path.to].iter());
                    hike.push(next);
                }
                None => {
                    on_hike[*junction] = false;
                    hike.pop();
                }
            }
        }
        bail!("trying every hike takes over {MOST_STEPS} steps")
    }
}

/// Reads the map, and keeps its junctions.
#[aoc_generator(day23)]
pub fn parse(input: &str) -> Result<Trails> {
    trails::survey(&parse_all(byte_grid("`.`, `#` or a slope", b".#^>v<"), input)?)
}

/// The longest hike that keeps to the slopes.
#[aoc(day23, part1)]
pub fn part1(trails: &Trails) -> Result<u64> {
    let downhill = trails.downhill();
    downhill.in_order().map_or_else(|| downhill.by_backtracking(), Ok)
}

/// The longest hike when slopes can be climbed.
#[aoc(day23, part2)]
pub fn part2(trails: &Trails) -> Result<u64> {
    frontier::longest_hike(trails).map_or_else(|| trails.by_backtracking(), Ok)
}

/// Part 2, trying every hike.
#[aoc(day23, part2, plain)]
pub fn part2_plain(trails: &Trails) -> Result<u64> {
    trails.by_backtracking()
}

day!(2023, 23, "A Long Walk");
