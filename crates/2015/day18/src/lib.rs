//! # [Like a GIF For Your Yard](https://adventofcode.com/2015/day/18)
//!
//! A grid of lights plays Conway's Life, with darkness beyond its edges. How many are on after a
//! hundred steps? And how many if the four corner lights are stuck on?
//!
//! **The lights are a grid of bits, so hundreds of them step at once.**
//!
//! Techniques: cellular automata, bit sets.
//!
//! Limits: at most 65,536 rows and columns. Stuck corners are on from the start, whatever the input
//! says of them.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_automata::bit_grid::BitGrid;
use advent_grid::Point;
use advent_puzzle::prelude::*;

const STEPS: Param<u32> = Param::new("steps", 100, 0..=100_000);

/// Which lights are on.
pub struct Lights(BitGrid);

/// How the four corner lights behave.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Corners {
    /// Like any other light.
    Working,
    /// Always on.
    Stuck,
}

impl Corners {
    fn stuck(self, lights: &BitGrid) -> Vec<Point> {
        let (right, bottom) = (lights.width() as i64 - 1, lights.height() as i64 - 1);
        let four = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
        match self {
            Self::Working => Vec::new(),
            Self::Stuck => four.map(|(x, y)| Point::new(x, y)).into(),
        }
    }
}

/// Reads rows of lights that are on (`#`) or off (`.`).
#[aoc_generator(day18)]
pub fn parse(input: &str) -> Result<Lights> {
    let [on] = parse_all(BitGrid::parser("`#` or `.`", *b"#", b'.'), input)?;
    Ok(Lights(on))
}

/// How many lights are on after a hundred steps.
#[aoc(day18, part1)]
pub fn part1(lights: &Lights) -> usize {
    lit_after(lights, Corners::Working, STEPS.get())
}

/// How many are on after a hundred steps with the corners stuck.
#[aoc(day18, part2)]
pub fn part2(lights: &Lights) -> usize {
    lit_after(lights, Corners::Stuck, STEPS.get())
}

/// How many lights are on after any number of steps.
pub fn lit_after(Lights(on): &Lights, corners: Corners, steps: u32) -> usize {
    on.after_life(steps.into(), &corners.stuck(on)).population()
}

day!(2015, 18, "Like a GIF For Your Yard", show: show::frames, params: &[&STEPS]);
