//! The overlaps of both parts, without visiting each point.
//!
//! A sweep goes down the rows with the lines that it is crossing held as bits, so a line costs only
//! its two ends. Where the floor is too large to sweep, the crossings are worked out pair by pair.

pub mod crossings;
mod sweep;

use advent_grid::{Bounds, Point};
use advent_puzzle::prelude::*;

use crate::Line;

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

/// A line, from the end that comes first in reading order.
pub struct Segment {
    from: Point,
    to: Point,
    heading: Heading,
}

impl Segment {
    pub fn new(&Line { from: a, to: b }: &Line) -> Self {
        let (from, to) = if (a.y, a.x) <= (b.y, b.x) { (a, b) } else { (b, a) };
        let heading = match to - from {
            Point { y: 0, .. } => Heading::Right,
            Point { x: 0, .. } => Heading::Down,
            Point { x: 1.., .. } => Heading::DownRight,
            _ => Heading::DownLeft,
        };
        Self { from, to, heading }
    }
}

/// How many points are on two or more lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overlaps {
    pub without_diagonals: u64,
    pub with_diagonals: u64,
}

pub fn overlaps(lines: &[Line]) -> Result<Overlaps> {
    let vents: Vec<_> = lines.iter().map(Segment::new).collect();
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
