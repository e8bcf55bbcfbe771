//! # [Donut Maze](https://adventofcode.com/2019/day/20)
//!
//! Portals with two-letter labels join the edges of a maze with a hole in it. Find the fewest steps
//! from `AA` to `ZZ`. In part 2 an inner portal leads a level down, and an outer one back up.
//!
//! **Search breadth first over pairs of a tile and a level, with a portal as one more step.**
//!
//! Techniques: breadth-first search, parsing, A* search, graphs.
//!
//! Limits: a million cells, and 4 million states in the search.

mod drawing;
mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_algo::search::{self, Route};
use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;
use drawing::{Gate, gates};
use itertools::Itertools;
use rustc_hash::FxHashMap;

const NO_ROUTE: &str = "no route leads from `AA` to `ZZ`";

/// The tiles, and the gates, which are the open tiles beside labels.
pub struct Maze {
    is_open: Grid<bool>,
    gates: Vec<Point>,
    /// For each gate of a portal, the other gate, and 1 if this is the inner one or -1 if not.
    portals: Vec<Option<(usize, isize)>>,
    /// The gates `AA` and `ZZ`.
    start: usize,
    end: usize,
    tuned: OnceCell<fast::Network>,
}

/// A tile, and how many levels down it is.
type Place = (Point, usize);

impl Maze {
    /// `descent` is how many levels an inner portal leads down.
    fn shortest_route(&self, descent: isize) -> Result<Route<Place>> {
        let portal_at: FxHashMap<_, _> = self.gates.iter().zip(&self.portals).collect();
        // No shortest route goes deeper, as the lesson shows.
        let deepest = (self.gates.len() / 2).saturating_pow(2);
        let next = |&(tile, level): &Place| {
            let jump = portal_at.get(&tile).and_then(|&&portal| {
                let (gate, down) = portal?;
                let level = level.checked_add_signed(down * descent)?;
                (level <= deepest).then_some((self.gates[gate], level))
            });
            let open = self.is_open.neighbours4(tile).filter(|&(_, &is_open)| is_open);
            open.map(move |(to, _)| (to, level)).chain(jump)
        };
        let (start, end) = ((self.gates[self.start], 0), (self.gates[self.end], 0));
        Ok(search::breadth_first([start], next, |&place| place == end)?.ok_or(NO_ROUTE)?)
    }

    /// Levels make sense only if each portal has one end on each edge.
    fn check_levels(&self) -> Result<()> {
        let is_one_sided =
            |&(to, down): &(usize, isize)| self.portals[to].is_some_and(|back| back.1 == down);
        ensure!(
            !self.portals.iter().flatten().any(is_one_sided),
            "a portal does not join the inner edge to the outer"
        );
        Ok(())
    }
}

/// Reads the drawing, and pairs up its labels.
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
    let gates = gates.iter().map(|gate| gate.place).collect();
    Ok(Maze {
        is_open: map.map(|&tile| tile == b'.'),
        gates,
        portals,
        start,
        end,
        tuned: OnceCell::new(),
    })
}

/// The fewest steps when portals stay on one level.
#[aoc(day20, part1, plain)]
pub fn part1_plain(maze: &Maze) -> Result<u64> {
    Ok(maze.shortest_route(0)?.cost)
}

/// The fewest steps when portals change level.
#[aoc(day20, part2, plain)]
pub fn part2_plain(maze: &Maze) -> Result<u64> {
    maze.check_levels()?;
    Ok(maze.shortest_route(1)?.cost)
}

/// Part 1, tuned.
#[aoc(day20, part1)]
pub fn part1(maze: &Maze) -> Result<u64> {
    maze.tuned.get_or_init(|| fast::Network::new(maze)).fewest_steps(0)
}

/// Part 2, tuned.
#[aoc(day20, part2)]
pub fn part2(maze: &Maze) -> Result<u64> {
    maze.check_levels()?;
    maze.tuned.get_or_init(|| fast::Network::new(maze)).fewest_steps(1)
}

day!(
    2019, 20, "Donut Maze",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
