//! # [A Maze of Twisty Little Cubicles](https://adventofcode.com/2016/day/13)
//!
//! A formula in `x`, `y` and a favourite number says where the walls of an endless office are. How
//! many steps lead to a given place? And how many places are within 50 steps?
//!
//! **A breadth-first search asks the formula about each place as it gets there, so it needs no
//! map.**
//!
//! Techniques: breadth-first search.
//!
//! Limits: the number fits 32 bits, and the search sees at most 4 million places. Samples do not
//! scale.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_algo::search::{Route, breadth_first, spread};
use advent_grid::Point;
use advent_puzzle::prelude::*;

const X: Param<i64> = Param::new("x", 31, 0..=1000);
const Y: Param<i64> = Param::new("y", 39, 0..=1000);
const START: Point = Point::new(1, 1);
const NEARBY: u64 = 50;

/// The office, which its designer's favourite number lays out.
pub struct Office(u32);

impl Office {
    fn is_open(&self, Point { x, y }: Point) -> bool {
        let plan = x * x + 3 * x + 2 * x * y + y + y * y + i64::from(self.0);
        x >= 0 && y >= 0 && plan.count_ones().is_multiple_of(2)
    }

    fn exits(&self, place: Point) -> impl Iterator<Item = Point> {
        place.neighbours4().into_iter().filter(|&next| self.is_open(next))
    }

    fn route(&self) -> Result<Route<Point>> {
        let (x, y) = (X.get(), Y.get());
        let route = breadth_first([START], |&at| self.exits(at), |&at| at == Point::new(x, y))?;
        route.ok_or_else(|| Error::new(format!("no route leads to {x},{y}")))
    }

    /// The places that are at most `steps` away, with their distances.
    fn within(&self, steps: u64) -> impl Iterator<Item = (Point, u64)> {
        spread([START], |&at| self.exits(at)).take_while(move |&(_, distance)| distance <= steps)
    }
}

/// Reads the favourite number.
#[aoc_generator(day13)]
pub fn parse(input: &str) -> Result<Office> {
    let office = parse_all(number.map(Office), input)?;
    ensure!(office.is_open(START), "this number puts a wall on the start, at 1,1");
    Ok(office)
}

/// The fewest steps to the goal.
#[aoc(day13, part1)]
pub fn part1(office: &Office) -> Result<u64> {
    Ok(office.route()?.cost)
}

/// The places within 50 steps.
#[aoc(day13, part2)]
pub fn part2(office: &Office) -> usize {
    office.within(NEARBY).count()
}

day!(
    2016, 13, "A Maze of Twisty Little Cubicles",
    lesson: include_str!("../README.md"),
    params: &[&X, &Y],
    show: show::frames,
);
