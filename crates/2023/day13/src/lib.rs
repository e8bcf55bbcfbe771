//! # [Point of Incidence](https://adventofcode.com/2023/day/13)
//!
//! Each pattern of ash and rocks has a line of reflection. In part 2 one cell is a smudge, and
//! mending it gives another line.
//!
//! **A line of reflection has no cells that differ from their images, and a smudged one has exactly
//! one.** So no cell is ever changed.
//!
//! Techniques: grids, brute force.
//!
//! Limits: patterns are up to 1,000 cells a side. A part refuses a pattern with no line or with
//! several.

mod sample;
#[cfg(test)]
mod tests;

use advent_grid::Grid;
use advent_puzzle::prelude::*;
use itertools::Itertools;

const LONGEST_SIDE: usize = 1000;

/// Where the rocks are.
pub struct Pattern(Grid<bool>);

/// The places between `size` rows or columns where the two sides differ in `smudges` cells.
fn mirrors(
    size: usize,
    smudges: usize,
    differences: impl Fn(usize, usize) -> usize,
) -> impl Iterator<Item = usize> {
    (1..size).filter(move |&line| {
        let mut pairs = (0..line).rev().zip(line..size);
        pairs.try_fold(smudges, |left, (a, b)| left.checked_sub(differences(a, b))) == Some(0)
    })
}

impl Pattern {
    fn scores(&self, smudges: usize) -> impl Iterator<Item = usize> {
        let rocks = &self.0;
        let rows = |a, b| rocks.row(a).iter().zip(rocks.row(b)).filter(|(a, b)| a != b).count();
        let columns = |a: usize, b: usize| rocks.rows().filter(|row| row[a] != row[b]).count();
        let level = mirrors(rocks.height(), smudges, rows).map(|above| 100 * above);
        level.chain(mirrors(rocks.width(), smudges, columns))
    }
}

fn summary(patterns: &[Pattern], smudges: usize) -> Result<usize> {
    let (mut total, mut line) = (0, 1);
    for pattern in patterns {
        let fault =
            |how_many| Error::new(format!("this pattern has {how_many} of reflection")).at(line, 1);
        let score = pattern.scores(smudges).at_most_one().map_err(|_| fault("several lines"))?;
        total += score.ok_or_else(|| fault("no line"))?;
        line += pattern.0.height() + 1;
    }
    Ok(total)
}

fn pattern(input: &str) -> Parsed<'_, Pattern> {
    let (rest, rocks) = bool_grid(input)?;
    if rocks.width().max(rocks.height()) > LONGEST_SIDE {
        return Err(reject(input, format!("a pattern may be {LONGEST_SIDE} cells a side")));
    }
    Ok((rest, Pattern(rocks)))
}

/// Reads patterns with blank lines between them.
#[aoc_generator(day13)]
pub fn parse(input: &str) -> Result<Vec<Pattern>> {
    parse_all(paragraphs(pattern), input)
}

/// The columns left of each upright line, plus 100 times the rows above each level one.
#[aoc(day13, part1)]
pub fn part1(patterns: &[Pattern]) -> Result<usize> {
    summary(patterns, 0)
}

/// The same sum for the lines that a smudge hides.
#[aoc(day13, part2)]
pub fn part2(patterns: &[Pattern]) -> Result<usize> {
    summary(patterns, 1)
}

day!(
    2023, 13, "Point of Incidence",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
