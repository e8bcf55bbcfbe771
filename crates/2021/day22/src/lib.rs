//! # [Reactor Reboot](https://adventofcode.com/2021/day/22)
//!
//! Steps turn boxes of cubes on and off. Count the cubes left on: first near the origin, then
//! everywhere.
//!
//! **Keep what is on as boxes that do not overlap. Each step cuts its own box out of them, and adds
//! it if it turns cubes on.**
//!
//! Techniques: geometry, brute force, vector code.
//!
//! Limits: up to 50,000 steps, coordinates within ±10¹², and 200 million cuts a part. The plain
//! solver keeps up to a million boxes.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_grid::{Cuboid, Point3};
use advent_puzzle::prelude::*;
use nom::branch::alt;
use nom::sequence::preceded;

/// Within this, every volume fits 128 bits.
const FARTHEST: i64 = 1_000_000_000_000;
const MOST_STEPS: usize = 50_000;
/// How many pairs of boxes may be intersected.
const MOST_CUTS: Budget = Budget::new(200_000_000).counting("cuts");
const MOST_BOXES: usize = 1_000_000;
/// How far from the origin part 1 looks.
const NEAR: i64 = 50;

/// The steps, in order.
pub struct Reboot(Vec<Step>);

#[derive(Clone, Copy)]
struct Step {
    turns_on: bool,
    cuboid: Cuboid,
}

impl Reboot {
    /// The steps, as far as they lie within 50 of the origin.
    fn near_steps(&self) -> Vec<Step> {
        let corner = Point3::new(NEAR, NEAR, NEAR);
        let region = Cuboid::new(-corner, corner);
        let clip = |&step: &Step| Some(Step { cuboid: step.cuboid.intersection(region)?, ..step });
        self.0.iter().filter_map(clip).collect()
    }
}

#[inline]
fn volume(cuboid: Cuboid) -> u128 {
    cuboid.volume().expect("the parser limits coordinates")
}

fn cubes_on(steps: &[Step]) -> Result<u128> {
    let (mut lit, mut cuts) = (Vec::<Cuboid>::new(), MOST_CUTS);
    for step in steps {
        cuts.spend(lit.len() as u64)?;
        lit = lit.into_iter().flat_map(|piece| piece.without(step.cuboid)).collect();
        if step.turns_on {
            lit.push(step.cuboid);
        }
        ensure!(lit.len() <= MOST_BOXES, "the cubes that are on make over {MOST_BOXES} boxes");
    }
    Ok(lit.into_iter().map(volume).sum())
}

/// Reads one step a line.
#[aoc_generator(day22)]
pub fn parse(input: &str) -> Result<Reboot> {
    let steps = parse_all(lines(step), input)?;
    ensure!(steps.len() <= MOST_STEPS, "there are more than {MOST_STEPS} steps");
    Ok(Reboot(steps))
}

fn step(input: &str) -> Parsed<'_, Step> {
    let switch = alt((literal("on").map(|_| true), literal("off").map(|_| false)));
    let axis = |name| preceded(literal(name), range);
    (context("`on` or `off`", switch), axis(" x="), axis(",y="), axis(",z="))
        .map(|(turns_on, x, y, z)| Step {
            turns_on,
            cuboid: Cuboid::new(Point3::new(x.0, y.0, z.0), Point3::new(x.1, y.1, z.1)),
        })
        .parse(input)
}

#[inline]
fn range(input: &str) -> Parsed<'_, (i64, i64)> {
    let end = || number_in(-FARTHEST..=FARTHEST);
    match (end(), preceded(literal(".."), end())).parse(input)? {
        (_, (low, high)) if low > high => Err(reject(input, "this range runs backwards")),
        parsed => Ok(parsed),
    }
}

/// How many cubes are on within 50 of the origin.
#[aoc(day22, part1, plain)]
pub fn part1_plain(reboot: &Reboot) -> Result<u128> {
    cubes_on(&reboot.near_steps())
}

/// How many cubes are on.
#[aoc(day22, part2, plain)]
pub fn part2_plain(reboot: &Reboot) -> Result<u128> {
    cubes_on(&reboot.0)
}

/// Part 1, tuned.
#[aoc(day22, part1)]
pub fn part1(reboot: &Reboot) -> Result<u128> {
    fast::cubes_on(&reboot.near_steps(), MOST_CUTS)
}

/// Part 2, tuned.
#[aoc(day22, part2)]
pub fn part2(reboot: &Reboot) -> Result<u128> {
    fast::cubes_on(&reboot.0, MOST_CUTS)
}

day!(
    2021, 22, "Reactor Reboot",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
