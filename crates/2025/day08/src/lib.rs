//! # [Playground](https://adventofcode.com/2025/day/8)
//!
//! Join boxes in space, the closest pairs first. Multiply the sizes of the three largest circuits
//! after 1,000 pairs, and then find the pair that makes them all one.
//!
//! **Sort all the pairs by distance, and join them in that order, with union-find keeping track of
//! the circuits.** This is Kruskal's method for a minimum spanning tree.
//!
//! Techniques: union-find, sorting, graphs, vector code.
//!
//! Limits: up to 50,000 boxes, or 5,000 for the plain solver, within 1,000,000,000 of the origin on
//! each axis. Pairs that are equally close are joined in the order of their lines. The parameter
//! `pairs` replaces the 1,000.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::UnionFind;
use advent_puzzle::prelude::*;
use itertools::Itertools;

const PAIRS: Param<usize> = Param::new("pairs", 1000, 1..=1_000_000);
const MOST_BOXES: usize = 50_000;
const MOST_PLAIN_BOXES: usize = 5000;
/// Within this, a squared distance fits 64 bits.
const FURTHEST: i32 = 1_000_000_000;

/// Where the boxes hang.
pub struct Boxes(Vec<Place>);

type Place = [i32; 3];

/// A squared length, and the numbers of two boxes in order.
type Link = (u64, u32, u32);

/// Squares are in the same order as the distances themselves, and are whole numbers.
fn squared_distance(one: Place, other: Place) -> u64 {
    one.into_iter().zip(other).map(|(a, b)| u64::from(a.abs_diff(b)).pow(2)).sum()
}

impl Boxes {
    /// Every pair, the closest first.
    fn links(&self) -> Result<Vec<Link>> {
        ensure!(self.0.len() <= MOST_PLAIN_BOXES, "this solver takes {MOST_PLAIN_BOXES} boxes");
        let pairs = self.0.iter().zip(0..).array_combinations();
        let links = pairs.map(|[(&a, one), (&b, other)]| (squared_distance(a, b), one, other));
        Ok(links.sorted_unstable().collect())
    }

    /// How many pairs part 1 joins.
    fn pairs_to_join(&self) -> Result<usize> {
        let (pairs, boxes) = (PAIRS.get(), self.0.len());
        ensure!(pairs <= boxes * (boxes - 1) / 2, "{boxes} boxes do not make {pairs} pairs");
        Ok(pairs)
    }

    fn largest_circuits(&self, links: &[Link]) -> Result<u64> {
        let mut circuits = UnionFind::new(self.0.len());
        for &(_, one, other) in links {
            circuits.union(one as usize, other as usize);
        }
        ensure!(circuits.sets() >= 3, "{} pairs leave fewer than three circuits", links.len());
        Ok(circuits.sizes().k_largest(3).map(|size| size as u64).product())
    }
}

/// Reads one `x,y,z` a line.
#[aoc_generator(day8)]
pub fn parse(input: &str) -> Result<Boxes> {
    let axis = || number_in(-FURTHEST..=FURTHEST);
    let place = (axis(), literal(","), axis(), literal(","), axis());
    let places = parse_all(lines(place.map(|(x, _, y, _, z)| [x, y, z])), input)?;
    ensure!((2..=MOST_BOXES).contains(&places.len()), "there must be 2 to {MOST_BOXES} boxes");
    Ok(Boxes(places))
}

/// The product of the sizes of the three largest circuits.
#[aoc(day8, part1, plain)]
pub fn part1_plain(boxes: &Boxes) -> Result<u64> {
    boxes.largest_circuits(&boxes.links()?[..boxes.pairs_to_join()?])
}

/// The product of the x coordinates of the last pair.
#[aoc(day8, part2, plain)]
pub fn part2_plain(boxes: &Boxes) -> Result<i64> {
    let (mut circuits, mut product) = (UnionFind::new(boxes.0.len()), 0);
    for (_, one, other) in boxes.links()? {
        let (one, other) = (one as usize, other as usize);
        circuits.union(one, other);
        if circuits.sets() == 1 {
            product = i64::from(boxes.0[one][0]) * i64::from(boxes.0[other][0]);
            break;
        }
    }
    Ok(product)
}

/// Part 1, tuned.
#[aoc(day8, part1)]
pub fn part1(boxes: &Boxes) -> Result<u64> {
    boxes.largest_circuits(&fast::closest::pairs(&boxes.0, boxes.pairs_to_join()?))
}

/// Part 2, tuned.
#[aoc(day8, part2)]
pub fn part2(boxes: &Boxes) -> i64 {
    fast::last_product(&boxes.0)
}

day!(2025, 8, "Playground", lesson: include_str!("../README.md"), params: &[&PAIRS]);
