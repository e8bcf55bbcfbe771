//! # [The Stars Align](https://adventofcode.com/2018/day/10)
//!
//! Points of light drift at steady speeds, and for one second spell a message. Read it, and say
//! how long it takes to appear.
//!
//! **The width plus height of the lights falls and then rises, so a binary search finds its
//! least.** Each is a maximum of straight lines less a minimum of them, and so is convex.
//!
//! Techniques: binary search, geometry.
//!
//! Limits: positions fit 32 bits and speeds 16. The message is the sky at the first second at which
//! it is tightest, in known capitals 6 or 10 dots high.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_grid::{Bounds, Point, read_letters};
use advent_puzzle::prelude::*;
use nom::character::complete::space0;
use nom::sequence::delimited;

/// By now, any two lights that ever pass each other have done so.
const LATEST: i64 = 1 << 32;

/// Where each light starts, and its velocity.
pub struct Sky(Vec<(Point, Point)>);

impl Sky {
    fn at(&self, second: i64) -> impl Iterator<Item = Point> {
        self.0.iter().map(move |&(position, velocity)| position + velocity * second)
    }

    fn spread(&self, second: i64) -> u64 {
        Bounds::around(self.at(second)).map_or(0, |bounds| bounds.width() + bounds.height())
    }
}

fn vector<T: Number + Into<i64>>(input: &str) -> Parsed<'_, Point> {
    let axis = |before, after| delimited((literal(before), space0), number::<T>, literal(after));
    (axis("<", ","), axis("", ">")).map(|(x, y)| Point::new(x.into(), y.into())).parse(input)
}

/// Reads one light a line.
#[aoc_generator(day10)]
pub fn parse(input: &str) -> Result<Sky> {
    let position = delimited(literal("position="), vector::<i32>, literal(" velocity="));
    parse_all(lines((position, vector::<i16>)).map(Sky), input)
}

/// The message.
#[aoc(day10, part1)]
pub fn part1(sky: &Sky) -> Result<String> {
    read_letters(&sky.at(part2(sky)).collect::<Vec<_>>()).map_err(Error::other)
}

/// The second at which the message appears.
#[aoc(day10, part2)]
pub fn part2(sky: &Sky) -> i64 {
    let (mut early, mut late) = (0, LATEST);
    while early < late {
        let middle = early.midpoint(late);
        if sky.spread(middle + 1) < sky.spread(middle) {
            early = middle + 1;
        } else {
            late = middle;
        }
    }
    early
}

day!(2018, 10, "The Stars Align", show: show::frames);
