//! # [No Matter How You Slice It](https://adventofcode.com/2018/day/3)
//!
//! Elves claim rectangles of fabric. Count the square inches that are claimed more than once, and
//! find the one claim that overlaps no other.
//!
//! **Two bits a square inch are enough: claimed, and claimed again.** The fabric is cut into strips
//! 64 inches wide, so that a claim marks one or two words in each of its rows.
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

/// The claims, and where they overlap.
pub struct Fabric {
    claims: Vec<Claim>,
    height: usize,
    contested: OnceCell<Vec<u64>>,
}

impl Claim {
    /// Its words in each strip, and its bits in those.
    fn pieces(&self, height: usize) -> impl Iterator<Item = (Range<usize>, u64)> {
        (self.columns.start / STRIP..self.columns.end.div_ceil(STRIP)).map(move |strip| {
            let left = self.columns.start.saturating_sub(strip * STRIP);
            let right = ((strip + 1) * STRIP).saturating_sub(self.columns.end);
            let words = strip * height + self.rows.start..strip * height + self.rows.end;
            (words, (u64::MAX << left) & (u64::MAX >> right))
        })
    }
}

impl Fabric {
    fn contested(&self) -> &[u64] {
        self.contested.get_or_init(|| {
            let width = self.claims.iter().map(|claim| claim.columns.end).fold(0, usize::max);
            let mut once = vec![0; width.div_ceil(STRIP) * self.height];
            let mut twice = once.clone();
            for (words, bits) in self.claims.iter().flat_map(|claim| claim.pieces(self.height)) {
                for (once, twice) in once[words.clone()].iter_mut().zip(&mut twice[words]) {
                    *twice |= *once & bits;
                    *once |= bits;
                }
            }
            twice
        })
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
    let height = claims.iter().map(|claim| claim.rows.end).fold(0, usize::max);
    Ok(Fabric { claims, height, contested: OnceCell::new() })
}

/// How many square inches are claimed twice or more.
#[aoc(day3, part1)]
pub fn part1(fabric: &Fabric) -> u32 {
    fabric.contested().iter().map(|word| word.count_ones()).sum()
}

/// The ID of the claim that overlaps no other.
#[aoc(day3, part2)]
pub fn part2(fabric: &Fabric) -> Result<u64> {
    let contested = fabric.contested();
    let is_clear = |(words, bits): (Range<_>, u64)| contested[words].iter().all(|w| w & bits == 0);
    let intact = fabric.claims.iter().filter(|claim| claim.pieces(fabric.height).all(is_clear));
    match intact.at_most_one() {
        Ok(claim) => Ok(claim.ok_or("every claim overlaps another")?.id),
        Err(several) => bail!("{} claims overlap no other", several.count()),
    }
}

day!(2018, 3, "No Matter How You Slice It");
