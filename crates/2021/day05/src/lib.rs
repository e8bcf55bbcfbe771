//! # [Hydrothermal Venture](https://adventofcode.com/2021/day/5)
//!
//! Count the points where lines of vents overlap, first without the diagonal lines and then with.
//!
//! Drawing the lines would touch every point of each. Instead a sweep goes down the rows with the
//! lines that it is crossing held as bits, so that a line costs only its two ends. Where the floor
//! is too large to sweep, the crossings are worked out pair by pair, whatever the coordinates.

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

#[inline(always)]
fn point(input: &str) -> Parsed<'_, Point> {
    let (rest, x) = number::<i32>(input)?;
    let (rest, _) = literal(",").parse(rest)?;
    let (rest, y) = number::<i32>(rest)?;
    Ok((rest, Point::new(x.into(), y.into())))
}

#[inline(always)]
fn line(input: &str) -> Parsed<'_, Line> {
    use Heading::{Down, DownLeft, DownRight, Right};
    let (rest, a) = point(input)?;
    let (rest, _) = literal(" -> ").parse(rest)?;
    let (rest, b) = point(rest)?;
    let in_order = (a.y < b.y) | ((a.y == b.y) & (a.x <= b.x));
    let (from, to) = std::hint::select_unpredictable(in_order, (a, b), (b, a));
    let Point { x, y } = to - from;
    if (x != 0) & (y != 0) & (x.abs() != y) {
        return Err(reject(input, "a line must be horizontal, vertical or at 45 degrees"));
    }
    let headings = [[Right; 3], [DownLeft, Down, DownRight]];
    let heading = headings[usize::from(y > 0)][(x.signum() + 1) as usize];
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

day!(2021, 5, "Hydrothermal Venture");
