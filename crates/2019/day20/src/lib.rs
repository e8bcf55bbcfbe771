//! # [Donut Maze](https://adventofcode.com/2019/day/20)
//!
//! Portals with two-letter labels join the edges of a maze with a hole in it. Find the fewest steps
//! from `AA` to `ZZ`. In part 2 an inner portal leads a level down, and an outer one back up.
//!
//! **The maze boils down to the distances between portals, and an A* search runs over pairs of
//! a portal and a level.** A shortest route goes no deeper than the number of portals squared: on
//! its way to its deepest point and back, it enters and leaves each level by some pair of portals,
//! and if two levels had the same pair, the levels between could be cut out.
//!
//! Techniques: A* search, breadth-first search, graphs.
//!
//! Limits: a million cells, and 4 million states in the search.

mod drawing;
mod sample;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use advent_algo::search::MOST_STATES;
use advent_puzzle::prelude::*;
use drawing::{Gate, gates};
use itertools::Itertools;

/// The gates, by number: where each leads on foot, and where through its portal.
pub struct Maze {
    walks: Vec<Vec<(usize, u32)>>,
    portals: Vec<Option<(usize, isize)>>,
    start: usize,
    end: usize,
}

impl Maze {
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
    fn fewest_steps(&self, descent: isize) -> Result<u64> {
        let (gates, climb) = (self.portals.len(), self.shortest_climb());
        let (deepest, least_left) =
            ((gates / 2).pow(2), |level: usize| level.saturating_sub(1) as u64 * climb);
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
        bail!("no route leads from `AA` to `ZZ`")
    }
}

/// Reads the drawing, and measures the walks between its gates.
#[aoc_generator(day20)]
pub fn parse(input: &str) -> Result<Maze> {
    let map = drawing::read(input)?;
    let mut gates = gates(&map);
    gates.sort_by_key(|gate| gate.label);
    let fault = |gate: &Gate, what| {
        let message = format!("`{}` {what}", gate.label.escape_ascii());
        Error::new(message).at(gate.place.y as usize + 1, gate.place.x as usize + 1)
    };
    if let Some(gate) = gates.iter().duplicates_by(|gate| gate.place).next() {
        return Err(fault(gate, "shares its tile with another label"));
    }
    let mut portals = Vec::new();
    for same in gates.chunk_by(|a, b| a.label == b.label) {
        let (first, down) = (portals.len(), |gate: &Gate| if gate.is_outer { -1 } else { 1 });
        match (&same[0].label, same) {
            (b"AA" | b"ZZ", [_]) => portals.push(None),
            (b"AA" | b"ZZ", _) => return Err(fault(&same[1], "may be there only once")),
            (_, [a, b]) => portals.extend([Some((first + 1, down(a))), Some((first, down(b)))]),
            _ => return Err(fault(&same[0], "must be there exactly twice")),
        }
    }
    let find = |label: &str| {
        let gate = gates.iter().position(|gate| gate.label == label.as_bytes());
        gate.ok_or_else(|| format!("the maze has no `{label}`"))
    };
    let (start, end) = (find("AA")?, find("ZZ")?);
    let places: Vec<_> = gates.iter().map(|gate| gate.place).collect();
    Ok(Maze { walks: map.map(|&tile| tile == b'.').links(&places), portals, start, end })
}

/// The fewest steps when portals stay on one level.
#[aoc(day20, part1)]
pub fn part1(maze: &Maze) -> Result<u64> {
    maze.fewest_steps(0)
}

/// The fewest steps when portals change level.
#[aoc(day20, part2)]
pub fn part2(maze: &Maze) -> Result<u64> {
    let is_one_sided =
        |&(to, down): &(usize, isize)| maze.portals[to].is_some_and(|back| back.1 == down);
    ensure!(
        !maze.portals.iter().flatten().any(is_one_sided),
        "a portal does not join the inner edge to the outer"
    );
    maze.fewest_steps(1)
}

day!(2019, 20, "Donut Maze");
