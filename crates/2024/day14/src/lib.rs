//! # [Restroom Redoubt](https://adventofcode.com/2024/day/14)
//!
//! Robots cross a floor in straight lines, wrapping at its edges. Multiply the numbers in its
//! quadrants after 100 seconds, and find the second at which they draw a tree.
//!
//! **A picture is a crowd, and the crowding of each axis repeats with that side of the floor.** So
//! about 200 variances give the spread at all 10,000 seconds. The tree is the first second of least
//! spread, provided that ten robots then stand side by side in a row.
//!
//! Techniques: modular arithmetic, simulation.
//!
//! Limits: up to 10,000 robots, on a floor of up to 500 on a side. Samples do not scale.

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

    /// The variance along one axis, times the robots squared, at each second until it repeats.
    fn spreads(&self, axis: fn(Point) -> i64) -> Vec<u64> {
        let side = axis(self.size) as i16;
        let motion = |robot: &Robot| {
            (axis(robot.start) as i16, axis(robot.velocity).rem_euclid(side.into()) as i16)
        };
        let (mut places, speeds): (Vec<_>, Vec<_>) = self.robots.iter().map(motion).unzip();
        let spread_then_move = |_| {
            // Nothing wraps, but arithmetic without checks lets the compiler use vectors.
            let (mut sum, mut squares) = (0_u32, 0_u32);
            for (place, &speed) in places.iter_mut().zip(&speeds) {
                sum = sum.wrapping_add(*place as u32);
                squares = squares.wrapping_add(i32::from(*place).pow(2) as u32);
                let next = place.wrapping_add(speed);
                *place = if next < side { next } else { next.wrapping_sub(side) };
            }
            speeds.len() as u64 * u64::from(squares) - u64::from(sum).pow(2)
        };
        (0..side).map(spread_then_move).collect()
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
        let Point { x, y } = place * 2 + Point::new(1, 1) - floor.size;
        quadrants[usize::from(x > 0) + 2 * usize::from(y > 0)] += u64::from(x != 0 && y != 0);
    }
    quadrants.iter().product()
}

/// The first second at which the robots draw a tree.
#[aoc(day14, part2)]
pub fn part2(floor: &Floor) -> Result<i64> {
    let (across, down) = (floor.spreads(|point| point.x), floor.spreads(|point| point.y));
    let spreads = across.iter().cycle().zip(down.iter().cycle()).map(|(x, y)| x + y);
    let (_, second) = spreads.zip(0..floor.size.x * floor.size.y).min().unwrap_or_default();
    let has_line = |row: &[bool]| row.windows(ROW_OF_A_TREE).any(|run| !run.contains(&false));
    ensure!(
        floor.occupied(second).rows().any(has_line),
        "there is no tree: the robots are closest at second {second}, with no {ROW_OF_A_TREE} in a row"
    );
    Ok(second)
}

day!(2024, 14, "Restroom Redoubt", params: &[&WIDTH, &HEIGHT], show: show::frames);
