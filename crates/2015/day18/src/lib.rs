//! # [Like a GIF For Your Yard](https://adventofcode.com/2015/day/18)
//!
//! A grid of lights plays Conway's Life, with darkness beyond its edges. How many are on after a
//! hundred steps? And how many if the four corner lights are stuck on?
//!
//! **Build each step's grid from the one before, and turn the stuck corners on at the start and
//! after every step.** The tuned solver steps the same lights as a grid of bits.
//!
//! Techniques: cellular automata, bit sets.
//!
//! Limits: at most 65,536 rows and columns. The parameter `steps` replaces the hundred. The plain
//! solver steps at most 200 million lights in all.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_automata::Rule;
use advent_automata::bit_grid::BitGrid;
use advent_automata::plain::step_grid;
use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;

const STEPS: Param<u32> = Param::new("steps", 100, 0..=100_000);
const MOST_PLAIN_WORK: u64 = 200_000_000;

/// Which lights are on.
pub struct Lights(BitGrid);

/// How the four corner lights behave.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Corners {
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

fn step(grid: &Grid<bool>) -> Grid<bool> {
    step_grid(grid, Point::neighbours8, |&is_on, around| {
        Rule::LIFE.next(is_on, around.iter().filter(|&&&other| other).count())
    })
}

fn lit_after_plainly(Lights(on): &Lights, corners: Corners, steps: u32) -> Result<usize> {
    let work = on.width() as u64 * on.height() as u64 * u64::from(steps);
    Budget::new(MOST_PLAIN_WORK).counting("steps of a light").spend(work)?;
    let with_corners = |mut grid: Grid<bool>| {
        for corner in corners.stuck(on) {
            grid[corner] = true;
        }
        grid
    };
    let mut grid = with_corners(Grid::from_fn(on.width(), on.height(), |at| on.get(at)));
    for _ in 0..steps {
        grid = with_corners(step(&grid));
    }
    Ok(grid.find_all(|&is_on| is_on).count())
}

/// Reads rows of lights that are on (`#`) or off (`.`).
#[aoc_generator(day18)]
pub fn parse(input: &str) -> Result<Lights> {
    let [on] = parse_all(BitGrid::parser("`#` or `.`", *b"#", b'.'), input)?;
    Ok(Lights(on))
}

/// How many lights are on after a hundred steps.
#[aoc(day18, part1, plain)]
pub fn part1_plain(lights: &Lights) -> Result<usize> {
    lit_after_plainly(lights, Corners::Working, STEPS.get())
}

/// How many are on after that with the corners stuck.
#[aoc(day18, part2, plain)]
pub fn part2_plain(lights: &Lights) -> Result<usize> {
    lit_after_plainly(lights, Corners::Stuck, STEPS.get())
}

/// Part 1, tuned.
#[aoc(day18, part1)]
pub fn part1(lights: &Lights) -> usize {
    lit_after(lights, Corners::Working, STEPS.get())
}

/// Part 2, tuned.
#[aoc(day18, part2)]
pub fn part2(lights: &Lights) -> usize {
    lit_after(lights, Corners::Stuck, STEPS.get())
}

/// How many lights are on after some steps, which take hundreds of them at once.
fn lit_after(Lights(on): &Lights, corners: Corners, steps: u32) -> usize {
    on.after_life(steps.into(), &corners.stuck(on)).population()
}

day!(
    2015, 18, "Like a GIF For Your Yard",
    lesson: include_str!("../README.md"),
    small: sample::small,
    show: show::frames,
    params: &[&STEPS],
);
