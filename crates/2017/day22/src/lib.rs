//! # [Sporifica Virus](https://adventofcode.com/2017/day/22)
//!
//! A carrier walks an endless grid of nodes. In each burst it turns by the state of the node under
//! it, changes that state and steps forward. Count the bursts that infect a node: out of 10,000 for
//! a virus with two states, which is Langton's ant, and out of 10 million for one with four.
//!
//! **Keep the nodes in a map from points to states, so that the grid has no edge, and take the
//! bursts one by one.** The walk is chaotic, so there is no pattern to skip ahead by.
//!
//! Techniques: simulation, grids, cellular automata.
//!
//! Limits: the map's sides are odd, so that it has a middle, and at most 4,001. At most 100 million
//! bursts.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_grid::{Direction, Grid, Point, SparseGrid};
use advent_puzzle::prelude::*;

const LONGEST_SIDE: usize = 4001;
const MOST_BURSTS: u32 = 100_000_000;
const STEPS: Param<u32> = Param::per_part("steps", [10_000, 10_000_000], 0..=MOST_BURSTS);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Node {
    Clean,
    Weakened,
    Infected,
    Flagged,
}

/// A strain of the virus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Virus {
    /// It infects a clean node and cleans an infected one.
    Original,
    /// It weakens a node before infecting it, and flags it before cleaning it.
    Evolved,
}

impl Virus {
    /// What a burst makes of a node and of the carrier's heading.
    fn burst(self, node: Node, heading: Direction) -> (Node, Direction) {
        match (self, node) {
            (Self::Original, Node::Clean) => (Node::Infected, heading.turn_left()),
            (Self::Original, Node::Infected) => (Node::Clean, heading.turn_right()),
            (Self::Evolved, Node::Clean) => (Node::Weakened, heading.turn_left()),
            (Self::Evolved, Node::Infected) => (Node::Flagged, heading.turn_right()),
            (_, Node::Weakened) => (Node::Infected, heading),
            (_, Node::Flagged) => (Node::Clean, heading.opposite()),
        }
    }
}

/// The middle of the grid, before the carrier sets out.
#[derive(Debug)]
pub struct Map {
    infected: Grid<bool>,
}

impl Map {
    /// The infected nodes, with the carrier at the origin.
    fn infected(&self) -> impl Iterator<Item = Point> {
        let Self { infected } = self;
        let middle = Point::new(infected.width() as i64 / 2, infected.height() as i64 / 2);
        infected.find_all(|&infected| infected).map(move |point| point - middle)
    }
}

/// The grid and the carrier, for going one burst at a time.
struct Outbreak {
    nodes: SparseGrid<Node>,
    carrier: Point,
    heading: Direction,
}

impl Outbreak {
    fn new(map: &Map) -> Self {
        let mut nodes = SparseGrid::new(Node::Clean);
        nodes.extend(map.infected().map(|point| (point, Node::Infected)));
        Self { nodes, carrier: Point::ORIGIN, heading: Direction::Up }
    }

    /// Says whether the burst infected a node.
    fn burst(&mut self, virus: Virus) -> bool {
        let node = &mut self.nodes[self.carrier];
        (*node, self.heading) = virus.burst(*node, self.heading);
        self.carrier += self.heading;
        *node == Node::Infected
    }
}

/// Reads the map, with `#` for an infected node.
#[aoc_generator(day22)]
pub fn parse(input: &str) -> Result<Map> {
    let infected = parse_all(bool_grid, input)?;
    let (width, height) = (infected.width(), infected.height());
    let side = width.max(height);
    ensure!(side <= LONGEST_SIDE, "the map has a side of {side}; the limit is {LONGEST_SIDE}");
    ensure!(width * height % 2 == 1, "a map of {width} by {height} has no middle node to start on");
    Ok(Map { infected })
}

/// How many of the first `bursts` bursts infect a node.
fn infections(map: &Map, virus: Virus, bursts: u32) -> u32 {
    let mut outbreak = Outbreak::new(map);
    (0..bursts).map(|_| u32::from(outbreak.burst(virus))).sum()
}

/// The infections in 10,000 bursts of the original virus.
#[aoc(day22, part1, plain)]
pub fn part1_plain(map: &Map) -> u32 {
    infections(map, Virus::Original, STEPS.part1())
}

/// The infections in 10 million bursts of the evolved virus.
#[aoc(day22, part2, plain)]
pub fn part2_plain(map: &Map) -> u32 {
    infections(map, Virus::Evolved, STEPS.part2())
}

/// Part 1, tuned.
#[aoc(day22, part1)]
pub fn part1(map: &Map) -> u32 {
    fast::infections(map.infected(), Virus::Original, STEPS.part1())
}

/// Part 2, tuned.
#[aoc(day22, part2)]
pub fn part2(map: &Map) -> u32 {
    fast::infections(map.infected(), Virus::Evolved, STEPS.part2())
}

day!(
    2017, 22, "Sporifica Virus",
    lesson: include_str!("../README.md"),
    small: sample::small,
    show: show::frames,
    params: &[&STEPS],
);
