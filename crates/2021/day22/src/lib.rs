//! # [Reactor Reboot](https://adventofcode.com/2021/day/22)
//!
//! Steps turn boxes of cubes on and off. Count the cubes left on: first near the origin, then
//! everywhere.
//!
//! **A cube ends as the last step left it, so each step that turns cubes on adds the volume that no
//! later box covers.** `overlaps` finds the few later boxes that matter, many at a time, and
//! `carving` cuts them away.
//!
//! Techniques: geometry, vector code.
//!
//! Limits: up to 50,000 steps, coordinates within ±10¹², and 200,000,000 cuts a part.

mod carving;
mod overlaps;
mod sample;
#[cfg(test)]
mod tests;

use advent_grid::{Cuboid, Point3};
use advent_puzzle::prelude::*;
use carving::Carver;
use nom::branch::alt;
use nom::sequence::preceded;
use overlaps::Overlaps;

/// Within this, every volume fits 128 bits.
const FARTHEST: i64 = 1_000_000_000_000;
const MOST_STEPS: usize = 50_000;
/// How many pairs of boxes may be intersected.
const MOST_CUTS: usize = 200_000_000;
/// How far from the origin part 1 looks.
const NEAR: i64 = 50;

/// The steps, in order.
pub struct Reboot(Vec<Step>);

#[derive(Clone, Copy)]
struct Step {
    turns_on: bool,
    cuboid: Cuboid,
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
#[aoc(day22, part1)]
pub fn part1(reboot: &Reboot) -> Result<u128> {
    let corner = Point3::new(NEAR, NEAR, NEAR);
    let region = Cuboid::new(-corner, corner);
    let clip = |&step: &Step| Some(Step { cuboid: step.cuboid.intersection(region)?, ..step });
    cubes_on(&reboot.0.iter().filter_map(clip).collect::<Vec<_>>(), MOST_CUTS)
}

/// How many cubes are on.
#[aoc(day22, part2)]
pub fn part2(reboot: &Reboot) -> Result<u128> {
    cubes_on(&reboot.0, MOST_CUTS)
}

/// Part 2, trying one pair of boxes at a time.
#[aoc(day22, part2, plain)]
pub fn part2_plain(reboot: &Reboot) -> Result<u128> {
    let steps = &reboot.0;
    carve(steps, MOST_CUTS, |index, covers| {
        let later = steps[index + 1..].iter();
        covers.extend(later.filter_map(|step| step.cuboid.intersection(steps[index].cuboid)));
    })
}

fn cubes_on(steps: &[Step], most_cuts: usize) -> Result<u128> {
    let overlaps = Overlaps::new(steps);
    carve(steps, most_cuts, |index, covers| overlaps.after(index, covers))
}

/// `find_covers` lists the later boxes that meet a step's box.
fn carve(
    steps: &[Step],
    most_cuts: usize,
    find_covers: impl Fn(usize, &mut Vec<Cuboid>),
) -> Result<u128> {
    let (mut carver, mut covers, mut total) = (Carver::new(most_cuts), Vec::new(), 0);
    for (index, step) in steps.iter().enumerate().filter(|(_, step)| step.turns_on) {
        covers.clear();
        find_covers(index, &mut covers);
        let Some(volume) = carver.uncovered(step.cuboid, &mut covers) else {
            bail!("the boxes overlap so much that counting takes over {most_cuts} cuts");
        };
        total += volume;
    }
    Ok(total)
}

day!(2021, 22, "Reactor Reboot");
