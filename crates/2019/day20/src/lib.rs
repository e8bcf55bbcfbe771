//! # [Donut Maze](https://adventofcode.com/2019/day/20)
//!
//! Portals with two-letter labels join the edges of a maze with a hole in it. Find the fewest steps
//! from `AA` to `ZZ`. In part 2 an inner portal leads a level down, and an outer one back up.
//!
//! **The maze boils down to the distances between portals, and Dijkstra's search runs over pairs of
//! a portal and a level.** A shortest route goes no deeper than the number of portals squared: on
//! its way to its deepest point and back, it enters and leaves each level by some pair of portals,
//! and if two levels had the same pair, the levels between could be cut out.
//!
//! Techniques: Dijkstra, breadth-first search, graphs.
//!
//! Limits: a million cells, and 4 million states in the search.

mod drawing;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::search::cheapest;
use advent_puzzle::prelude::*;
use drawing::{Gate, gates};
use itertools::Itertools;

/// The gates, by number: where each leads on foot, and where through its portal.
pub struct Maze {
    walks: Vec<Vec<(usize, u32)>>,
    portals: Vec<Option<(usize, i32)>>,
    start: usize,
    end: usize,
}

impl Maze {
    /// `descent` is how many levels an inner portal leads down.
    fn fewest_steps(&self, descent: i32) -> Result<u64> {
        let deepest = (self.portals.len() as i32 / 2).pow(2);
        let next = |&(gate, level): &(usize, i32)| {
            let jump = self.portals[gate].map(|(to, down)| ((to, level + down * descent), 1));
            let walks =
                self.walks[gate].iter().map(move |&(to, steps)| ((to, level), steps.into()));
            walks.chain(jump.filter(|((_, level), _)| (0..=deepest).contains(level)))
        };
        let route = cheapest((self.start, 0), next, |&state| state == (self.end, 0))?;
        Ok(route.ok_or("no route leads from `AA` to `ZZ`")?.cost)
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
        |&(to, down): &(usize, i32)| maze.portals[to].is_some_and(|back| back.1 == down);
    ensure!(
        !maze.portals.iter().flatten().any(is_one_sided),
        "a portal does not join the inner edge to the outer"
    );
    maze.fewest_steps(1)
}

day!(2019, 20, "Donut Maze");
