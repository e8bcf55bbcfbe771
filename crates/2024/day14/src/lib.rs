//! # [Restroom Redoubt](https://adventofcode.com/2024/day/14)
//!
//! Robots cross a floor in straight lines, wrapping at its edges. Multiply the numbers in its
//! quadrants after 100 seconds, and find the second at which they draw a tree.
//!
//! **A picture is a crowd, and the crowding of each axis repeats with that side of the floor.** So
//! about 200 variances give the spread at all 10,000 seconds. The tree is the first second of least
//! spread, provided that ten robots then stand side by side in a row.
//!
//! Techniques: modular arithmetic, cycle detection.
//!
//! Limits: up to 10,000 robots. The parameters `width` and `height` allow a floor of up to 500 on a
//! side. Samples do not scale.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;

const WIDTH: Param<i64> = Param::new("width", 101, 1..=500);
const HEIGHT: Param<i64> = Param::new("height", 103, 1..=500);
/// With no more than this, a sum of squared coordinates fits 32 bits.
const MOST_ROBOTS: usize = 10_000;
const SAFETY_SECONDS: i64 = 100;
const ROW_OF_A_TREE: usize = 10;

/// The floor's size, and its robots.
pub struct Floor {
    size: Point,
    robots: Vec<Robot>,
}

struct Robot {
    start: Point,
    velocity: Point,
}

/// Picks a point's `x` or its `y`.
type Axis = fn(Point) -> i64;

impl Floor {
    fn places(&self, second: i64) -> impl Iterator<Item = Point> {
        self.robots.iter().map(move |robot| {
            let Point { x, y } = robot.start + robot.velocity * second;
            Point::new(x.rem_euclid(self.size.x), y.rem_euclid(self.size.y))
        })
    }

    fn occupied(&self, second: i64) -> Grid<bool> {
        let mut tiles = Grid::filled(self.size.x as usize, self.size.y as usize, false);
        self.places(second).for_each(|place| tiles[place] = true);
        tiles
    }

    /// How widely the robots are spread along one axis, at each second until that repeats. It is
    /// their variance times the square of their number, which is a whole number.
    fn spreads(&self, axis: Axis) -> Vec<u64> {
        let spread = |second| {
            let sum: i64 = self.places(second).map(axis).sum();
            let squares: i64 = self.places(second).map(|place| axis(place).pow(2)).sum();
            (self.robots.len() as i64 * squares - sum.pow(2)) as u64
        };
        (0..axis(self.size)).map(spread).collect()
    }

    fn second_of_tree(&self, spreads: fn(&Self, Axis) -> Vec<u64>) -> Result<i64> {
        let (across, down) = (spreads(self, |point| point.x), spreads(self, |point| point.y));
        let both = across.iter().cycle().zip(down.iter().cycle()).map(|(x, y)| x + y);
        let (_, second) = both.zip(0..self.size.x * self.size.y).min().unwrap_or_default();
        let has_line = |row: &[bool]| row.windows(ROW_OF_A_TREE).any(|run| !run.contains(&false));
        ensure!(
            self.occupied(second).rows().any(has_line),
            "there is no tree: the robots are closest at second {second}, with no {ROW_OF_A_TREE} in a row"
        );
        Ok(second)
    }
}

/// Reads one robot a line.
#[aoc_generator(day14)]
pub fn parse(input: &str) -> Result<Floor> {
    let size = Point::new(WIDTH.get(), HEIGHT.get());
    let start = (literal("p="), number_in(0..=size.x - 1), literal(","), number_in(0..=size.y - 1));
    let velocity = (literal(" v="), number::<i32>, literal(","), number::<i32>);
    let robot = (start, velocity).map(|((_, x, _, y), (_, across, _, down))| Robot {
        start: Point::new(x, y),
        velocity: Point::new(across.into(), down.into()),
    });
    let robots = parse_all(lines(robot), input)?;
    ensure!(robots.len() <= MOST_ROBOTS, "there may be at most {MOST_ROBOTS} robots");
    Ok(Floor { size, robots })
}

/// The product of the numbers of robots in the quadrants.
#[aoc(day14, part1)]
pub fn part1(floor: &Floor) -> u64 {
    let mut quadrants = [0; 4];
    for place in floor.places(SAFETY_SECONDS) {
        // Twice the offset from the middle of the floor, which is 0 on a middle line.
        let Point { x, y } = place * 2 + Point::new(1, 1) - floor.size;
        quadrants[usize::from(x > 0) + 2 * usize::from(y > 0)] += u64::from(x != 0 && y != 0);
    }
    quadrants.iter().product()
}

/// The first second at which the robots draw a tree.
#[aoc(day14, part2, plain)]
pub fn part2_plain(floor: &Floor) -> Result<i64> {
    floor.second_of_tree(Floor::spreads)
}

/// Part 2, tuned.
#[aoc(day14, part2)]
pub fn part2(floor: &Floor) -> Result<i64> {
    floor.second_of_tree(fast::spreads)
}

day!(
    2024, 14, "Restroom Redoubt",
    lesson: include_str!("../README.md"),
    params: &[&WIDTH, &HEIGHT],
    show: show::frames,
);
