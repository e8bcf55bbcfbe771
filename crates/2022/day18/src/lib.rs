//! # [Boiling Boulders](https://adventofcode.com/2022/day/18)
//!
//! A droplet of lava is made of cubes. How many faces touch no other cube, and how many of those
//! can water reach from outside?
//!
//! **Flood a box round the droplet from one corner, and count the faces that the water touches.**
//!
//! Techniques: flood fill, hashing.
//!
//! Limits: coordinates fit 32 bits, and the box holds at most 2²⁵ cubes. The plain solver floods at
//! most 4 million. A cube listed twice counts once.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_algo::Budget;
use advent_grid::{Cuboid, Point3};
use advent_puzzle::prelude::*;
use rustc_hash::FxHashSet;

const LARGEST_BOX: u128 = 1 << 25;
const MOST_WATER: u64 = 4_000_000;

/// The cubes of lava.
pub struct Droplet {
    lava: Vec<Point3>,
    /// A box with a layer of air all round the lava, so that water can reach every side.
    tank: Cuboid,
    /// The tuned solver's copy, which serves both parts.
    packed: OnceCell<fast::Packed>,
}

fn tank_around(lava: &[Point3]) -> Cuboid {
    let corner = |pick: fn(i64, i64) -> i64| {
        let outer =
            |a: Point3, b: &Point3| Point3::new(pick(a.x, b.x), pick(a.y, b.y), pick(a.z, b.z));
        lava.iter().fold(lava[0], outer)
    };
    let margin = Point3::new(1, 1, 1);
    Cuboid::new(corner(i64::min) - margin, corner(i64::max) + margin)
}

/// Reads one cube a line.
#[aoc_generator(day18)]
pub fn parse(input: &str) -> Result<Droplet> {
    let axis = || number::<i32>.map(i64::from);
    let cube = (axis(), literal(","), axis(), literal(","), axis());
    let lava = parse_all(lines(cube.map(|(x, _, y, _, z)| Point3::new(x, y, z))), input)?;
    let tank = tank_around(&lava);
    let volume = tank.volume().unwrap_or(u128::MAX);
    ensure!(
        volume <= LARGEST_BOX,
        "the droplet's box holds {volume} cubes; the limit is {LARGEST_BOX}"
    );
    Ok(Droplet { lava, tank, packed: OnceCell::new() })
}

/// The faces that touch no lava.
#[aoc(day18, part1, plain)]
pub fn part1_plain(droplet: &Droplet) -> usize {
    let lava: FxHashSet<_> = droplet.lava.iter().copied().collect();
    lava.iter().flat_map(|cube| cube.neighbours6()).filter(|next| !lava.contains(next)).count()
}

/// The faces that water reaches.
#[aoc(day18, part2, plain)]
pub fn part2_plain(droplet: &Droplet) -> Result<usize> {
    let lava: FxHashSet<_> = droplet.lava.iter().copied().collect();
    let corner = droplet.tank.min();
    let (mut water, mut to_visit, mut faces) = (FxHashSet::from_iter([corner]), vec![corner], 0);
    let mut budget = Budget::new(MOST_WATER).counting("cubes of water");
    while let Some(at) = to_visit.pop() {
        budget.spend(1)?;
        for next in at.neighbours6() {
            if lava.contains(&next) {
                faces += 1;
            } else if droplet.tank.contains(next) && water.insert(next) {
                to_visit.push(next);
            }
        }
    }
    Ok(faces)
}

/// Part 1, tuned.
#[aoc(day18, part1)]
pub fn part1(droplet: &Droplet) -> usize {
    fast::packed(droplet).open_faces()
}

/// Part 2, tuned.
#[aoc(day18, part2)]
pub fn part2(droplet: &Droplet) -> usize {
    fast::packed(droplet).wet_faces()
}

day!(
    2022, 18, "Boiling Boulders",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
