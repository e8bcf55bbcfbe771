//! # [Hydrothermal Venture](https://adventofcode.com/2021/day/5)
//!
//! Count the points where lines of vents overlap, first without the diagonal lines and then with.
//!
//! **Walk along each line, and count in a map how many lines cover each point.**
//!
//! Techniques: hashing, grids, bit sets, geometry, vector code.
//!
//! Limits: signed 32-bit coordinates; lines are horizontal, vertical or at 45 degrees. A floor more
//! than 32,768 across may have up to 5,000 lines. The plain solver walks up to 5,000,000 points.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_algo::{Budget, Tally};
use advent_grid::Point;
use advent_puzzle::prelude::*;

const MOST_POINTS: u64 = 5_000_000;

/// A line of vents, which includes both its ends.
struct Line {
    from: Point,
    to: Point,
}

impl Line {
    fn is_diagonal(&self) -> bool {
        self.from.x != self.to.x && self.from.y != self.to.y
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        let step = (self.to - self.from).signum();
        (0..=self.from.chebyshev(self.to) as i64).map(move |steps| self.from + step * steps)
    }
}

/// The lines on the ocean floor.
pub struct Floor {
    lines: Vec<Line>,
    /// The tuned solver finds both answers at once.
    tuned: OnceCell<Result<fast::Overlaps>>,
}

/// How many points are on two or more of the lines.
fn overlaps<'a>(lines: impl Iterator<Item = &'a Line>) -> Result<u64> {
    let mut budget = Budget::new(MOST_POINTS).counting("points");
    let mut cover: Tally<Point> = Tally::new();
    for point in lines.flat_map(Line::points) {
        budget.spend(1)?;
        cover.add(point, 1)?;
    }
    Ok(cover.iter().filter(|&(_, count)| count >= 2).count() as u64)
}

fn point(input: &str) -> Parsed<'_, Point> {
    let pair = (number::<i32>, literal(","), number::<i32>);
    pair.map(|(x, _, y)| Point::new(x.into(), y.into())).parse(input)
}

fn line(input: &str) -> Parsed<'_, Line> {
    let (rest, (from, _, to)) = (point, literal(" -> "), point).parse(input)?;
    let line = Line { from, to };
    if line.is_diagonal() && from.x.abs_diff(to.x) != from.y.abs_diff(to.y) {
        return Err(reject(input, "a line must be horizontal, vertical or at 45 degrees"));
    }
    Ok((rest, line))
}

/// Reads one line of vents a line.
#[aoc_generator(day5)]
pub fn parse(input: &str) -> Result<Floor> {
    Ok(Floor { lines: parse_all(lines(line), input)?, tuned: OnceCell::new() })
}

/// The overlaps of horizontal and vertical lines.
#[aoc(day5, part1, plain)]
pub fn part1_plain(floor: &Floor) -> Result<u64> {
    overlaps(floor.lines.iter().filter(|line| !line.is_diagonal()))
}

/// The overlaps of all lines.
#[aoc(day5, part2, plain)]
pub fn part2_plain(floor: &Floor) -> Result<u64> {
    overlaps(floor.lines.iter())
}

/// Part 1, tuned.
#[aoc(day5, part1)]
pub fn part1(floor: &Floor) -> Result<u64> {
    Ok(floor.tuned.get_or_init(|| fast::overlaps(&floor.lines)).clone()?.without_diagonals)
}

/// Part 2, tuned.
#[aoc(day5, part2)]
pub fn part2(floor: &Floor) -> Result<u64> {
    Ok(floor.tuned.get_or_init(|| fast::overlaps(&floor.lines)).clone()?.with_diagonals)
}

day!(
    2021, 5, "Hydrothermal Venture",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
