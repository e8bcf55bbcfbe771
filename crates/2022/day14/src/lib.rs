//! # [Regolith Reservoir](https://adventofcode.com/2022/day/14)
//!
//! Sand pours into a cave a grain at a time, falling down, or else down and left, or else down and
//! right. How much settles before it spills past the rocks, and how much if there is a floor?
//!
//! **Each grain retraces the path of the one before, and with a floor the sand fills every square
//! that it can reach.** So part 1 keeps the path on a stack, and part 2 goes row by row: a square
//! fills if it is open and one of the three above it is full.
//!
//! Techniques: simulation, depth-first search, dynamic programming.
//!
//! Limits: rock lies at most 2,000 deep, and not on the source. The walls in reach of the sand may
//! be 100,000,000 squares long in all. Part 1 also ends if the source is buried.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_grid::{Bounds, Grid, Point};
use advent_puzzle::prelude::*;
use itertools::izip;
use nom::sequence::separated_pair;

const SOURCE_X: i64 = 500;
const DEEPEST: u32 = 2000;
const MOST_ROCK: u64 = 100_000_000;
const FALLS: [Point; 3] = [Point::new(0, 1), Point::new(-1, 1), Point::new(1, 1)];

/// The part of the cave that sand can reach, down to the row above the floor.
#[derive(Clone)]
pub struct Cave {
    blocked: Grid<bool>,
    source: Point,
}

impl Cave {
    /// Lets the grain at the end of `path` fall, and says where it rests, if it does.
    fn settle(&mut self, path: &mut Vec<Point>) -> Option<Point> {
        'falling: loop {
            let grain = *path.last()?;
            for fall in FALLS {
                if !*self.blocked.get(grain + fall)? {
                    path.push(grain + fall);
                    continue 'falling;
                }
            }
            self.blocked[grain] = true;
            return path.pop();
        }
    }

    /// Hands `visit` each row of the heap that a floor would hold, from the top.
    fn heap(&self, mut visit: impl FnMut(&[bool])) {
        let mut above = vec![false; self.blocked.width()];
        above[self.source.x as usize] = true;
        let mut row = above.clone();
        visit(&row);
        for rocks in self.blocked.rows().skip(1) {
            std::mem::swap(&mut above, &mut row);
            for (sand, rock, left, middle, right) in
                izip!(&mut row[1..], &rocks[1..], &above, &above[1..], &above[2..])
            {
                *sand = !rock & (left | middle | right);
            }
            visit(&row);
        }
    }
}

/// A path of rock, as the straight walls between its corners.
fn walls<'a>(input: &'a str, walls: &mut Vec<Bounds>) -> Parsed<'a, ()> {
    let corner = |text| {
        let pair = separated_pair(number::<i32>, literal(","), number_in(0..=DEEPEST));
        pair.map(|(x, y)| Point::new(x.into(), y.into())).parse(text)
    };
    let (mut rest, mut from) = corner(input)?;
    walls.push(Bounds { min: from, max: from });
    while let Some(next) = rest.strip_prefix(" -> ") {
        let (after, to) = corner(next)?;
        if from.x != to.x && from.y != to.y {
            return Err(reject(next, "this wall is neither level nor upright"));
        }
        walls.push(Bounds { min: from, max: from }.including(to));
        (rest, from) = (after, to);
    }
    Ok((rest, ()))
}

/// Reads one path of rock a line.
#[aoc_generator(day14)]
pub fn parse(input: &str) -> Result<Cave> {
    let mut all = Vec::new();
    parse_all(lines(|line| walls(line, &mut all)), input)?;
    let floor = all.iter().map(|wall| wall.max.y).fold(0, i64::max) + 2;
    let (left, right) = (SOURCE_X - floor, SOURCE_X + floor);
    let mut blocked = Grid::filled(2 * floor as usize + 1, floor as usize, false);
    let mut budget = Budget::new(MOST_ROCK).counting("squares of rock");
    for Bounds { min, max } in all {
        for x in min.x.max(left)..=max.x.min(right) {
            budget.spend(max.y.abs_diff(min.y) + 1)?;
            (min.y..=max.y).for_each(|y| blocked[Point::new(x - left, y)] = true);
        }
    }
    let source = Point::new(floor, 0);
    ensure!(!blocked[source], "rock covers the source of the sand");
    Ok(Cave { blocked, source })
}

/// The grains that settle before one falls past the rocks.
#[aoc(day14, part1)]
pub fn part1(cave: &Cave) -> usize {
    let (mut cave, mut path) = (cave.clone(), vec![cave.source]);
    std::iter::from_fn(|| cave.settle(&mut path)).count()
}

/// The grains that settle before the source is buried, with a floor.
#[aoc(day14, part2)]
pub fn part2(cave: &Cave) -> usize {
    let mut grains = 0;
    cave.heap(|row| grains += row.iter().filter(|&&sand| sand).count());
    grains
}

day!(
    2022, 14, "Regolith Reservoir",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
