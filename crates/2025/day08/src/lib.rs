//! # [Playground](https://adventofcode.com/2025/day/8)
//!
//! Join boxes in space, the closest pairs first. Multiply the sizes of the three largest circuits
//! after 1,000 pairs, and then find the pair that makes them all one.
//!
//! **The last link is the longest in a minimum spanning tree, which Prim's method finds without
//! listing the pairs.** It takes in a whole circuit of shorter links before it leaves by one that
//! long, so its order also shows what the last link joins. Part 1 sweeps along x, looking only as
//! far ahead as the worst of the best pairs so far.
//!
//! Techniques: union-find, graphs, sorting, vector code.
//!
//! Limits: up to 50,000 boxes within 1,000,000,000 of the origin on each axis. Pairs that are
//! equally close are joined in the order of their lines.

mod closest;
mod prim;
mod sample;
#[cfg(test)]
mod tests;

use advent_algo::UnionFind;
use advent_puzzle::prelude::*;
use itertools::Itertools;

const PAIRS: Param<usize> = Param::new("pairs", 1000, 1..=1_000_000);
const MOST_BOXES: usize = 50_000;
/// Within this, a squared distance fits 64 bits.
const FURTHEST: i32 = 1_000_000_000;

/// Where the boxes hang.
pub struct Boxes(Vec<Place>);

type Place = [i32; 3];

#[inline]
fn square(from: i32, to: i32) -> u64 {
    // Nothing wraps, but arithmetic without checks lets the compiler use vectors.
    let gap = i64::from(from.wrapping_sub(to));
    gap.wrapping_mul(gap) as u64
}

#[inline]
fn distance(a: Place, b: Place) -> u64 {
    square(a[0], b[0]).wrapping_add(square(a[1], b[1])).wrapping_add(square(a[2], b[2]))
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
#[aoc(day8, part1)]
pub fn part1(Boxes(places): &Boxes) -> Result<usize> {
    let (pairs, boxes) = (PAIRS.get(), places.len());
    ensure!(pairs <= boxes * (boxes - 1) / 2, "{boxes} boxes do not make {pairs} pairs");
    let mut circuits = UnionFind::new(boxes);
    for (_, one, other) in closest::pairs(places, pairs) {
        circuits.union(one as usize, other as usize);
    }
    ensure!(circuits.sets() >= 3, "{pairs} pairs leave fewer than three circuits");
    Ok(circuits.sizes().k_largest(3).product())
}

/// The product of the x coordinates of the last pair.
#[aoc(day8, part2)]
pub fn part2(Boxes(places): &Boxes) -> i64 {
    let order = prim::order(places);
    let longest = order.iter().map(|&(_, length)| length).max().unwrap_or(0);
    let mut circuits = UnionFind::new(places.len());
    for &[(before, _), (next, length)] in order.array_windows() {
        if length < longest {
            circuits.union(before, next);
        }
    }
    // Several pairs may be that long. Each that counts has an end outside the largest circuit.
    let all = (0..places.len()).collect_vec();
    let hub = (0..places.len()).max_by_key(|&it| circuits.size(it)).map(|it| circuits.find(it));
    let outside = (0..places.len()).filter(|&it| Some(circuits.find(it)) != hub).collect_vec();
    let mut product = 0;
    for (one, &from) in places.iter().enumerate() {
        let others = if outside.binary_search(&one).is_ok() { &all } else { &outside };
        for &other in &others[others.partition_point(|&it| it <= one)..] {
            if distance(from, places[other]) == longest && circuits.union(one, other) {
                product = i64::from(from[0]) * i64::from(places[other][0]);
            }
        }
    }
    product
}

day!(2025, 8, "Playground", params: &[&PAIRS]);
