//! # [No Matter How You Slice It](https://adventofcode.com/2018/day/3)
//!
//! Elves claim rectangles of fabric. Count the square inches that are claimed more than once, and
//! find the one claim that overlaps no other.
//!
//! **Two bits a square inch are enough: claimed, and claimed again.** The fabric is cut into strips
//! 64 inches wide, and done a strip at a time, so that a claim marks one word in each of its rows.
//!
//! Techniques: bit sets.
//!
//! Limits: offsets and sides of up to 10,000 inches, and 500,000,000 words to mark in all.

mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::ops::Range;

use advent_puzzle::prelude::*;
use itertools::Itertools;
use nom::sequence::preceded;

const STRIP: usize = u64::BITS as usize;
const LONGEST: usize = 10_000;
const MOST_WORDS: usize = 500_000_000;

struct Claim {
    id: u64,
    columns: Range<usize>,
    rows: Range<usize>,
}

/// The claims, and how they overlap.
pub struct Fabric {
    claims: Vec<Claim>,
    overlaps: OnceCell<Overlaps>,
}

struct Overlaps {
    inches: u32,
    /// For each claim, whether it overlaps no other.
    is_intact: Vec<bool>,
}

impl Claim {
    /// Its bits in the strip that begins at column `left`, which it must meet.
    fn bits(&self, left: usize) -> u64 {
        let before = self.columns.start.saturating_sub(left);
        let after = (left + STRIP).saturating_sub(self.columns.end);
        (u64::MAX << before) & (u64::MAX >> after)
    }
}

fn overlaps(claims: &[Claim]) -> Overlaps {
    let width = claims.iter().map(|claim| claim.columns.end).fold(0, usize::max);
    let height = claims.iter().map(|claim| claim.rows.end).fold(0, usize::max);
    let mut starting = vec![Vec::new(); width.div_ceil(STRIP)];
    for (index, claim) in claims.iter().enumerate() {
        starting[claim.columns.start / STRIP].push((index, claim));
    }
    let mut overlaps = Overlaps { inches: 0, is_intact: vec![true; claims.len()] };
    let mut present = Vec::new();
    for (left, newcomers) in (0..width).step_by(STRIP).zip(starting) {
        present.retain(|(_, claim): &(usize, &Claim)| claim.columns.end > left);
        present.extend(newcomers);
        let mut rows = vec![(0_u64, 0_u64); height];
        for (_, claim) in &present {
            let bits = claim.bits(left);
            for (once, twice) in &mut rows[claim.rows.clone()] {
                *twice |= *once & bits;
                *once |= bits;
            }
        }
        overlaps.inches += rows.iter().map(|(_, twice)| twice.count_ones()).sum::<u32>();
        for &(index, claim) in &present {
            let (bits, is_intact) = (claim.bits(left), &mut overlaps.is_intact[index]);
            *is_intact =
                *is_intact && rows[claim.rows.clone()].iter().all(|(_, twice)| twice & bits == 0);
        }
    }
    overlaps
}

impl Fabric {
    fn overlaps(&self) -> &Overlaps {
        self.overlaps.get_or_init(|| overlaps(&self.claims))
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
    let claims = parse_all(lines(claim), input)?;
    let words = claims.iter().map(|claim| claim.rows.len() * claim.columns.len().div_ceil(STRIP));
    ensure!(words.sum::<usize>() <= MOST_WORDS, "the claims cover over {MOST_WORDS} words of bits");
    Ok(Fabric { claims, overlaps: OnceCell::new() })
}

/// How many square inches are claimed twice or more.
#[aoc(day3, part1)]
pub fn part1(fabric: &Fabric) -> u32 {
    fabric.overlaps().inches
}

/// The ID of the claim that overlaps no other.
#[aoc(day3, part2)]
pub fn part2(fabric: &Fabric) -> Result<u64> {
    match fabric.overlaps().is_intact.iter().positions(|&is_intact| is_intact).at_most_one() {
        Ok(index) => Ok(fabric.claims[index.ok_or("every claim overlaps another")?].id),
        Err(several) => bail!("{} claims overlap no other", several.count()),
    }
}

day!(2018, 3, "No Matter How You Slice It");
