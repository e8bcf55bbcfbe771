//! # [No Matter How You Slice It](https://adventofcode.com/2018/day/3)
//!
//! Elves claim rectangles of fabric. Count the square inches that are claimed more than once, and
//! find the one claim that overlaps no other.
//!
//! **Count the claims on each square inch, in a map.**
//!
//! Techniques: grids, hashing, bit sets.
//!
//! Limits: offsets and sides of up to 1,000,000 inches. The claims may have 500,000,000 rows in
//! all, where a row counts once for every 64 inches of its width. The plain solver takes claims of
//! 10,000,000 square inches in all.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::ops::Range;

use advent_algo::{Budget, Tally};
use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::sequence::preceded;

const LONGEST: usize = 1_000_000;
const MOST_INCHES: u64 = 10_000_000;

/// A square inch, by its column and row.
type Inch = (usize, usize);

struct Claim {
    id: u64,
    columns: Range<usize>,
    rows: Range<usize>,
}

/// The claims.
pub struct Fabric {
    claims: Vec<Claim>,
    /// The tuned solver's work, which serves both parts.
    overlaps: OnceCell<Result<fast::Overlaps>>,
}

impl Claim {
    fn inches(&self) -> impl Iterator<Item = Inch> {
        self.columns.clone().cartesian_product(self.rows.clone())
    }
}

impl Fabric {
    /// How many claims each square inch is in.
    fn layers(&self) -> Result<Tally<Inch>> {
        let mut budget = Budget::new(MOST_INCHES).counting("square inches");
        for claim in &self.claims {
            budget.spend(claim.columns.len() as u64 * claim.rows.len() as u64)?;
        }
        Ok(self.claims.iter().flat_map(Claim::inches).collect())
    }
}

fn only_id<'a>(intact: impl Iterator<Item = &'a Claim>) -> Result<u64> {
    match intact.at_most_one() {
        Ok(claim) => Ok(claim.ok_or("every claim overlaps another")?.id),
        Err(several) => bail!("{} claims overlap no other", several.count()),
    }
}

fn claim(input: &str) -> Parsed<'_, Claim> {
    let inches = |before, least| preceded(literal(before), number_in(least..=LONGEST));
    let id = preceded(literal("#"), number);
    (id, inches(" @ ", 0), inches(",", 0), inches(": ", 1), inches("x", 1))
        .map(|(id, x, y, width, height)| Claim { id, columns: x..x + width, rows: y..y + height })
        .parse(input)
}

/// Reads one claim a line.
#[aoc_generator(day3)]
pub fn parse(input: &str) -> Result<Fabric> {
    Ok(Fabric { claims: parse_all(lines(claim), input)?, overlaps: OnceCell::new() })
}

/// How many square inches are claimed twice or more.
#[aoc(day3, part1, plain)]
pub fn part1_plain(fabric: &Fabric) -> Result<u64> {
    Ok(fabric.layers()?.iter().filter(|&(_, claims)| claims > 1).count() as u64)
}

/// The ID of the claim that overlaps no other.
#[aoc(day3, part2, plain)]
pub fn part2_plain(fabric: &Fabric) -> Result<u64> {
    let layers = fabric.layers()?;
    let is_intact = |claim: &&Claim| claim.inches().all(|inch| layers.count(&inch) == 1);
    only_id(fabric.claims.iter().filter(is_intact))
}

/// Part 1, tuned.
#[aoc(day3, part1)]
pub fn part1(fabric: &Fabric) -> Result<u64> {
    Ok(fast::overlaps(fabric)?.inches)
}

/// Part 2, tuned.
#[aoc(day3, part2)]
pub fn part2(fabric: &Fabric) -> Result<u64> {
    let claims = fabric.claims.iter().zip(&fast::overlaps(fabric)?.is_intact);
    only_id(claims.filter_map(|(claim, is_intact)| is_intact.then_some(claim)))
}

day!(
    2018, 3, "No Matter How You Slice It",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
