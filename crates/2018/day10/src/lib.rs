//! # [The Stars Align](https://adventofcode.com/2018/day/10)
//!
//! Points of light drift at steady speeds, and for one second spell a message. Read it, and say how
//! long it takes to appear.
//!
//! **The picture shrinks and then grows, so a binary search finds the second at which it is
//! smallest.** That is the message if it can be read, and otherwise the seconds around it are
//! tried.
//!
//! Techniques: binary search, geometry.
//!
//! Limits: positions fit 32 bits and speeds 16. Both parts need a message in known capitals, and
//! the error shows any other picture. If every light has the same vertical speed, the message must
//! be within 18 seconds of the narrowest picture.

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
/// The height of the tallest letters.
const TALLEST: u64 = 10;
/// Two lights with different vertical speeds are in one line of letters for at most so long.
const LONGEST_STAY: i64 = 2 * (TALLEST as i64 - 1);

struct Light {
    position: Point,
    velocity: Point,
}

/// All the lights.
pub struct Sky(Vec<Light>);

struct Message {
    text: String,
    second: i64,
}

impl Sky {
    fn at(&self, second: i64) -> impl Iterator<Item = Point> {
        self.0.iter().map(move |light| light.position + light.velocity * second)
    }

    /// The height and width of the picture. Sizes compare by height first.
    fn size(&self, second: i64) -> (u64, u64) {
        Bounds::around(self.at(second)).map_or((0, 0), |bounds| (bounds.height(), bounds.width()))
    }

    /// The first second after which the picture no longer shrinks.
    fn tightest(&self) -> i64 {
        let (mut early, mut late) = (0, LATEST);
        while early < late {
            let middle = early.midpoint(late);
            if self.size(middle + 1) < self.size(middle) {
                early = middle + 1;
            } else {
                late = middle;
            }
        }
        early
    }

    fn read(&self, second: i64) -> Result<Message> {
        Ok(Message { text: read_letters(&self.at(second).collect::<Vec<_>>())?, second })
    }

    fn message(&self) -> Result<Message> {
        let tightest = self.tightest();
        self.read(tightest).or_else(|unreadable| {
            // A light may still be on its way inside a picture that has stopped shrinking.
            ((tightest - LONGEST_STAY).max(0)..=tightest + LONGEST_STAY)
                .filter(|&second| self.size(second).0 <= TALLEST)
                .find_map(|second| self.read(second).ok())
                .ok_or(unreadable)
        })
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
    let light = (position, vector::<i16>).map(|(position, velocity)| Light { position, velocity });
    parse_all(lines(light).map(Sky), input)
}

/// The message.
#[aoc(day10, part1)]
pub fn part1(sky: &Sky) -> Result<String> {
    Ok(sky.message()?.text)
}

/// The second at which the message appears.
#[aoc(day10, part2)]
pub fn part2(sky: &Sky) -> Result<i64> {
    Ok(sky.message()?.second)
}

day!(
    2018, 10, "The Stars Align",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
