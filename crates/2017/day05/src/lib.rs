//! # [A Maze of Twisty Trampolines, All Alike](https://adventofcode.com/2017/day/5)
//!
//! Follow a list of jumps until one leads out of it. Each offset grows by one after use, except
//! that in part 2 an offset of three or more shrinks.
//!
//! **Follow the jumps on a copy of the list.** Since every offset becomes positive in time, there
//! is always a way out.
//!
//! Techniques: simulation, bit sets.
//!
//! Limits: at most 100,000 offsets, each within a billion of zero, and 500 million steps. Samples
//! do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const MOST_OFFSETS: usize = 100_000;
const LONGEST_JUMP: i32 = 1_000_000_000;
const MOST_STEPS: u32 = 500_000_000;

/// The offset of each jump.
pub struct Maze(Vec<i32>);

impl Maze {
    fn steps_to_leave(&self, change: impl Fn(i32) -> i32, most_steps: u32) -> Option<u32> {
        let (mut offsets, mut place) = (self.0.clone(), 0_usize);
        for steps in 0..=most_steps {
            let Some(offset) = offsets.get_mut(place) else { return Some(steps) };
            // A place before the start wraps round to one far past the end.
            place = place.wrapping_add_signed(*offset as isize);
            *offset = change(*offset);
        }
        None
    }
}

fn towards_three(offset: i32) -> i32 {
    if offset >= 3 { offset - 1 } else { offset + 1 }
}

fn too_long() -> Error {
    Error::new(format!("the way out takes over {MOST_STEPS} steps"))
}

/// Reads an offset a line.
#[aoc_generator(day5)]
pub fn parse(input: &str) -> Result<Maze> {
    let offsets = parse_all(lines(number_in(-LONGEST_JUMP..=LONGEST_JUMP)), input)?;
    ensure!(offsets.len() <= MOST_OFFSETS, "there are over {MOST_OFFSETS} offsets");
    Ok(Maze(offsets))
}

/// The steps to get out when offsets only grow.
#[aoc(day5, part1)]
pub fn part1(maze: &Maze) -> Result<u32> {
    maze.steps_to_leave(|offset| offset + 1, MOST_STEPS).ok_or_else(too_long)
}

/// The steps to get out when offsets of three or more shrink.
#[aoc(day5, part2, plain)]
pub fn part2_plain(maze: &Maze) -> Result<u32> {
    maze.steps_to_leave(towards_three, MOST_STEPS).ok_or_else(too_long)
}

/// Part 2, tuned.
#[aoc(day5, part2)]
pub fn part2(maze: &Maze) -> Result<u32> {
    fast::steps_to_leave(&maze.0, MOST_STEPS).ok_or_else(too_long)
}

day!(
    2017, 5, "A Maze of Twisty Trampolines, All Alike",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
