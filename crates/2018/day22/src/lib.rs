//! # [Mode Maze](https://adventofcode.com/2018/day/22)
//!
//! A formula makes each region of an endless cave rocky, wet or narrow, and each kind rules out one
//! of three tools. Add up the risk between the mouth and a target, and find the quickest way there.
//!
//! **Search over pairs of a region and a tool. A route that takes so many minutes more than the
//! straight way can stray only half as far, so no margin round the target need be guessed.**
//!
//! Techniques: Dijkstra, A* search, dynamic programming, breadth-first search, bit sets, vector
//! code.
//!
//! Limits: the depth fits 32 bits. Part 1 and the plain solver work out up to 3,000,000 regions,
//! and part 2 up to 50,000,000.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::search;
use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;
use nom::sequence::{delimited, preceded};

const MODULUS: u32 = 20_183;
const X_FACTOR: u32 = 16_807;
const Y_FACTOR: u32 = 48_271;
const SWITCH: u32 = 7;
const MOST_REGIONS: usize = 3_000_000;

/// A tool has the number of the kind of region that rules it out: neither for rocky, the torch for
/// wet, and the climbing gear for narrow.
type Tool = u32;

const TORCH: Tool = 1;

/// The depth and the target.
#[derive(Clone, Copy)]
pub struct Scan {
    depth: u32,
    target: (usize, usize),
}

impl Scan {
    fn check_mouth(&self) -> Result<()> {
        let is_wet = self.depth % MODULUS % 3 == TORCH;
        ensure!(!is_wet, "at this depth the mouth is wet, and the torch cannot be used");
        Ok(())
    }

    fn goal(&self) -> Point {
        Point::new(self.target.0 as i64, self.target.1 as i64)
    }

    /// The kind of each region, from the mouth to `margin` beyond the target.
    fn cave(&self, margin: usize) -> Result<Grid<u32>> {
        let (width, height) = (self.target.0 + margin + 1, self.target.1 + margin + 1);
        ensure!(width <= MOST_REGIONS / height, "over {MOST_REGIONS} regions are needed");
        let (depth, goal) = (self.depth % MODULUS, self.goal());
        // The erosion of the latest region in each column. Cells are made in reading order.
        let mut latest = vec![0; width];
        Ok(Grid::from_fn(width, height, |at| {
            let x = at.x as usize;
            let index = match (at.x, at.y) {
                _ if at == goal => 0,
                (_, 0) => at.x as u32 % MODULUS * X_FACTOR,
                (0, _) => at.y as u32 % MODULUS * Y_FACTOR,
                _ => latest[x - 1] * latest[x],
            };
            latest[x] = (index + depth) % MODULUS;
            latest[x] % 3
        }))
    }

    /// The fewest minutes for a route that goes at most `margin` beyond the target.
    fn quickest_within(&self, margin: usize) -> Result<u32> {
        let (cave, goal) = (self.cave(margin)?, self.goal());
        let moves = |&(at, tool): &(Point, Tool)| {
            let open = cave.neighbours4(at).filter(move |&(_, &kind)| kind != tool);
            // The three numbers add up to 3, and one of them is ruled out here.
            let switch = ((at, 3 - cave[at] - tool), u64::from(SWITCH));
            open.map(move |(next, _)| ((next, tool), 1)).chain([switch])
        };
        let estimate = |&(at, _): &(Point, Tool)| at.manhattan(goal);
        let is_goal = |&state: &(Point, Tool)| state == (goal, TORCH);
        let route = search::a_star((Point::ORIGIN, TORCH), moves, estimate, is_goal)?;
        Ok(route.ok_or("the target cannot be reached")?.cost as u32)
    }
}

/// Reads the depth and the target.
#[aoc_generator(day22)]
pub fn parse(input: &str) -> Result<Scan> {
    let axis = |before| preceded(literal(before), number_in(0..=100_000));
    let depth = delimited(literal("depth: "), number, newline);
    let (depth, x, y) = parse_all((depth, axis("target: "), axis(",")), input)?;
    Ok(Scan { depth, target: (x, y) })
}

/// The total risk of the rectangle from the mouth to the target.
#[aoc(day22, part1)]
pub fn part1(scan: &Scan) -> Result<u32> {
    Ok(scan.cave(0)?.cells().iter().sum())
}

/// The fewest minutes to reach the target with the torch.
#[aoc(day22, part2, plain)]
pub fn part2_plain(scan: &Scan) -> Result<u32> {
    scan.check_mouth()?;
    // The best route is no slower than this one, and each step past the target must be walked back.
    let spare = scan.quickest_within(0)? as usize - scan.target.0 - scan.target.1;
    scan.quickest_within(spare / 2)
}

/// Part 2, tuned.
#[aoc(day22, part2)]
pub fn part2(scan: &Scan) -> Result<u32> {
    scan.check_mouth()?;
    fast::minutes(*scan)
}

day!(
    2018, 22, "Mode Maze",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
