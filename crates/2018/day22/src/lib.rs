//! # [Mode Maze](https://adventofcode.com/2018/day/22)
//!
//! A formula makes each region of an endless cave rocky, wet or narrow, and each kind rules out one
//! of three tools. Add up the risk between the mouth and a target, and find the quickest way there.
//!
//! **A route that takes so many minutes more than the straight way can stray only half as far, so
//! no margin round the target is assumed.** `wavefront` spreads minute by minute within such an
//! allowance, and doubles it if the target is not reached. The plain solver is A\* over a region and
//! a tool.
//!
//! Techniques: breadth-first search, A* search, bit sets, vector code.
//!
//! Limits: the depth fits 32 bits. Part 1 and the plain solver work out up to 3,000,000 regions, and
//! part 2 up to 50,000,000.

mod cave;
mod sample;
#[cfg(test)]
mod tests;
mod wavefront;

use advent_algo::BucketQueue;
use advent_puzzle::prelude::*;
use cave::Cave;
use nom::sequence::{delimited, preceded};

const MODULUS: u32 = 20_183;
const X_FACTOR: u32 = 16_807;
const Y_FACTOR: u32 = 48_271;
const SWITCH: u32 = 7;
/// A tool has the number of the kind of region that rules it out: neither, torch, climbing gear.
const TORCH: u8 = 1;

/// The depth and the target.
#[derive(Clone, Copy)]
pub struct Scan {
    depth: u32,
    target: (usize, usize),
}

impl Scan {
    fn check_mouth(&self) -> Result<()> {
        let is_wet = self.depth % MODULUS % 3 == u32::from(TORCH);
        ensure!(!is_wet, "at this depth the mouth is wet, and the torch cannot be used");
        Ok(())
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
    let (mut cave, (x, y)) = (Cave::new(*scan), scan.target);
    cave.survey(x, y)?;
    let regions = cave.columns.iter().flat_map(|column| &column[..=y]);
    Ok(regions.map(|region| u32::from(region.kind)).sum())
}

/// The fewest minutes to reach the target with the torch.
#[aoc(day22, part2)]
pub fn part2(scan: &Scan) -> Result<u32> {
    scan.check_mouth()?;
    wavefront::minutes(*scan)
}

/// Part 2, by A\*. The estimate is the distance that is left, and a switch to the torch.
#[aoc(day22, part2, plain)]
pub fn part2_plain(scan: &Scan) -> Result<u32> {
    scan.check_mouth()?;
    let (mut cave, target) = (Cave::new(*scan), scan.target);
    cave.region(0, 0)?.minutes[usize::from(TORCH)] = 0;
    let mut queue = BucketQueue::new(2 * SWITCH as usize);
    let straight = target.0 + target.1;
    queue.push(0, (0_u32, 0_u32, TORCH, 0));
    while let Some((_, (x, y, tool, minutes))) = queue.pop() {
        let (x, y) = (x as usize, y as usize);
        let here = &cave.columns[x][y];
        if here.minutes[usize::from(tool)] < minutes {
            continue;
        }
        if ((x, y), tool) == (target, TORCH) {
            return Ok(minutes);
        }
        let other_tool = 3 - here.kind - tool;
        // A step out of the cave stays where it is, and so gains nothing.
        let steps = [(x.max(1) - 1, y), (x, y.max(1) - 1), (x + 1, y), (x, y + 1)];
        let [left, up, right, down] = steps.map(|(x, y)| (x, y, tool, minutes + 1));
        for (x, y, tool, minutes) in [(x, y, other_tool, minutes + SWITCH), left, up, right, down] {
            let soonest = &mut cave.region(x, y)?.minutes[usize::from(tool)];
            if minutes < *soonest {
                *soonest = minutes;
                let with_torch = minutes + if tool == TORCH { 0 } else { SWITCH };
                let estimate = with_torch as usize + x.abs_diff(target.0) + y.abs_diff(target.1);
                queue.push(estimate - straight, (x as u32, y as u32, tool, minutes));
            }
        }
    }
    bail!("the target cannot be reached")
}

day!(2018, 22, "Mode Maze");
