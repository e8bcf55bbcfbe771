//! # [Hydrothermal Venture](https://adventofcode.com/2021/day/5)
//!
//! Count the points where lines of vents overlap, first without the diagonal lines and then with.
//!
//! **A sweep goes down the rows with the lines that it is crossing held as bits, so a line costs only
//! its two ends.** Where the floor is too large to sweep, and in the plain solver, the crossings are
//! worked out pair by pair, whatever the coordinates.
//!
//! Techniques: bit sets, geometry, vector code.
//!
//! Limits: signed 32-bit coordinates; lines are horizontal, vertical or at 45 degrees. A floor more
//! than 32,768 across may have up to 5,000 lines, as may any floor for the plain solver.

mod crossings;
mod sample;
mod sweep;
#[cfg(test)]
mod tests;

use advent_grid::{Bounds, Point};
use advent_puzzle::prelude::*;

/// The widest and highest floor that is swept.
const LARGEST_SWEEP: u64 = 1 << 15;
/// The most lines on a larger floor, where the work grows with their square.
const MOST_SCATTERED_LINES: usize = 5000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Heading {
    Right,
    Down,
    DownRight,
    DownLeft,
}

/// A line of vents, from the end that comes first in reading order.
struct Line {
    from: Point,
    to: Point,
    heading: Heading,
}

/// How many points are on two or more lines.
#[derive(Debug, PartialEq, Eq)]
pub struct Overlaps {
    without_diagonals: u64,
    with_diagonals: u64,
}

fn point(input: &str) -> Parsed<'_, Point> {
    let pair = (number::<i32>, literal(","), number::<i32>);
    pair.map(|(x, _, y)| Point::new(x.into(), y.into())).parse(input)
}

fn line(input: &str) -> Parsed<'_, Line> {
    let (rest, (a, _, b)) = (point, literal(" -> "), point).parse(input)?;
    let (from, to) = if (a.y, a.x) <= (b.y, b.x) { (a, b) } else { (b, a) };
    let heading = match to - from {
        Point { y: 0, .. } => Heading::Right,
        Point { x: 0, .. } => Heading::Down,
        Point { x, y } if x == y => Heading::DownRight,
        Point { x, y } if x == -y => Heading::DownLeft,
        _ => return Err(reject(input, "a line must be horizontal, vertical or at 45 degrees")),
    };
    Ok((rest, Line { from, to, heading }))
}

/// Reads one line of vents a line, and counts the overlaps.
#[aoc_generator(day5)]
pub fn parse(input: &str) -> Result<Overlaps> {
    let vents = parse_all(lines(line), input)?;
    let start = Bounds { min: vents[0].from, max: vents[0].from };
    let floor =
        vents.iter().fold(start, |floor, line| floor.including(line.from).including(line.to));
    if floor.width().max(floor.height()) <= LARGEST_SWEEP {
        return Ok(sweep::overlaps(&vents, floor));
    }
    ensure!(
        vents.len() <= MOST_SCATTERED_LINES,
        "a floor more than {LARGEST_SWEEP} across may have at most {MOST_SCATTERED_LINES} lines"
    );
    Ok(crossings::overlaps(&vents))
}

/// The overlaps of horizontal and vertical lines.
#[aoc(day5, part1)]
pub fn part1(overlaps: &Overlaps) -> u64 {
    overlaps.without_diagonals
}

/// The overlaps of all lines.
#[aoc(day5, part2)]
pub fn part2(overlaps: &Overlaps) -> u64 {
    overlaps.with_diagonals
}

/// Counts the overlaps pair by pair, for the plain part 1.
#[aoc_generator(day5, part1, plain)]
fn parse_plain(input: &str) -> Result<Overlaps> {
    let vents = parse_all(lines(line), input)?;
    ensure!(
        vents.len() <= MOST_SCATTERED_LINES,
        "the plain solver takes at most {MOST_SCATTERED_LINES} lines"
    );
    Ok(crossings::overlaps(&vents))
}

/// The same, for the plain part 2.
#[aoc_generator(day5, part2, plain)]
fn parse_plain_again(input: &str) -> Result<Overlaps> {
    parse_plain(input)
}

/// Part 1, from the overlaps of each pair of lines.
#[aoc(day5, part1, plain)]
pub fn part1_plain(overlaps: &Overlaps) -> u64 {
    part1(overlaps)
}

/// Part 2, from the overlaps of each pair of lines.
#[aoc(day5, part2, plain)]
pub fn part2_plain(overlaps: &Overlaps) -> u64 {
    part2(overlaps)
}

day!(2021, 5, "Hydrothermal Venture");
