//! # [Movie Theater](https://adventofcode.com/2025/day/9)
//!
//! Find the largest rectangle with red tiles at two opposite corners. In part 2 the red tiles are
//! joined into a loop, and the rectangle must lie on or inside it.
//!
//! **Only the rows and columns that have a red tile matter, so squeeze each stretch between them
//! into one, and flood the outside of that small map.** Prefix sums then say whether a rectangle
//! holds any outside tile.
//!
//! Techniques: geometry, flood fill, prefix sums, brute force.
//!
//! Limits: up to 20,000 red tiles, or 2,000 for the plain solver and the picture, with coordinates
//! up to 1,000,000,000. In part 2 the loop may not use a tile twice.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;
use itertools::Itertools;

const MOST_TILES: usize = 20_000;
const MOST_PLAIN_TILES: usize = 2000;
const FURTHEST: i64 = 1_000_000_000;

/// The red tiles, in the order of the loop.
pub struct Floor(Vec<Point>);

/// The different values of one coordinate, in order. On the small map, each has an odd place, and
/// the even places stand for the stretches before, between and after them.
struct Axis(Vec<i64>);

/// The floor as a small map.
struct Squeezed {
    across: Axis,
    down: Axis,
    /// For each place, how many above it and to its left stand for tiles outside the loop.
    outside_before: Grid<u32>,
}

fn area(one: Point, other: Point) -> u64 {
    (one.x.abs_diff(other.x) + 1) * (one.y.abs_diff(other.y) + 1)
}

impl Floor {
    /// Every pair of red tiles.
    fn rectangles(&self) -> Result<impl Iterator<Item = [Point; 2]>> {
        ensure!(
            self.0.len() <= MOST_PLAIN_TILES,
            "trying every pair takes {MOST_PLAIN_TILES} tiles at most"
        );
        Ok(self.0.iter().copied().array_combinations())
    }
}

impl Axis {
    fn new(values: impl Iterator<Item = i64>) -> Self {
        Self(values.sorted().dedup().collect())
    }

    fn places(&self) -> usize {
        2 * self.0.len() + 1
    }

    fn place(&self, value: i64) -> i64 {
        2 * self.0.partition_point(|&other| other < value) as i64 + 1
    }

    /// The stretch between two values that differ by 1 has no tiles.
    fn has_tiles(&self, place: i64) -> bool {
        let after = place as usize / 2;
        place % 2 == 1 || after == 0 || self.0.get(after) != Some(&(self.0[after - 1] + 1))
    }
}

impl Squeezed {
    fn new(Floor(tiles): &Floor) -> Result<Self> {
        let across = Axis::new(tiles.iter().map(|tile| tile.x));
        let down = Axis::new(tiles.iter().map(|tile| tile.y));
        let places = tiles.iter().map(|tile| Point::new(across.place(tile.x), down.place(tile.y)));
        let is_loop = draw_loop(&places.collect_vec(), across.places(), down.places())?;
        let flooded = is_loop.distances(Point::ORIGIN, Point::neighbours4, |_, &is_loop| !is_loop);
        let mut sums = Grid::filled(across.places() + 1, down.places() + 1, 0);
        for (at, distance) in flooded.iter() {
            let is_outside = distance.is_some() && across.has_tiles(at.x) && down.has_tiles(at.y);
            let [right, below] = [Point::new(1, 0), Point::new(0, 1)];
            sums[at + right + below] =
                sums[at + right] + sums[at + below] - sums[at] + u32::from(is_outside);
        }
        Ok(Self { across, down, outside_before: sums })
    }

    /// Whether every tile of the rectangle is on or inside the loop.
    fn contains(&self, [a, b]: [Point; 2]) -> bool {
        let (left, right) = (self.across.place(a.x.min(b.x)), self.across.place(a.x.max(b.x)) + 1);
        let (top, bottom) = (self.down.place(a.y.min(b.y)), self.down.place(a.y.max(b.y)) + 1);
        let before = |x, y| self.outside_before[Point::new(x, y)];
        before(right, bottom) + before(left, top) == before(left, bottom) + before(right, top)
    }
}

/// Marks the straight run from each corner to the next.
fn draw_loop(corners: &[Point], width: usize, height: usize) -> Result<Grid<bool>> {
    let mut is_loop = Grid::filled(width, height, false);
    for (index, &from) in corners.iter().enumerate() {
        let (mut at, to) = (from, corners[(index + 1) % corners.len()]);
        let fault = |cause| Err(Error::new(cause).at(index + 1, 1));
        if (from.x == to.x) == (from.y == to.y) {
            return fault("no straight run leads from this tile to the next");
        }
        while at != to {
            if std::mem::replace(&mut is_loop[at], true) {
                return fault("the loop runs into itself on the stretch from here");
            }
            at += (to - from).signum();
        }
    }
    Ok(is_loop)
}

/// Reads one `x,y` a line.
#[aoc_generator(day9)]
pub fn parse(input: &str) -> Result<Floor> {
    let tile = (number_in(0..=FURTHEST), literal(","), number_in(0..=FURTHEST));
    let tiles = parse_all(lines(tile.map(|(x, _, y)| Point::new(x, y))), input)?;
    ensure!((2..=MOST_TILES).contains(&tiles.len()), "there must be 2 to {MOST_TILES} red tiles");
    Ok(Floor(tiles))
}

/// The largest area between two red tiles.
#[aoc(day9, part1, plain)]
pub fn part1_plain(floor: &Floor) -> Result<u64> {
    Ok(floor.rectangles()?.map(|[one, other]| area(one, other)).fold(0, u64::max))
}

/// The largest such area within the loop.
#[aoc(day9, part2, plain)]
pub fn part2_plain(floor: &Floor) -> Result<u64> {
    let (rectangles, map) = (floor.rectangles()?, Squeezed::new(floor)?);
    let inside = rectangles.filter(|&corners| map.contains(corners));
    Ok(inside.map(|[one, other]| area(one, other)).fold(0, u64::max))
}

/// Part 1, tuned.
#[aoc(day9, part1)]
pub fn part1(floor: &Floor) -> u64 {
    fast::largest(&floor.0)
}

/// Part 2, tuned.
#[aoc(day9, part2)]
pub fn part2(floor: &Floor) -> Result<u64> {
    fast::largest_inside(&floor.0)
}

day!(
    2025, 9, "Movie Theater",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
