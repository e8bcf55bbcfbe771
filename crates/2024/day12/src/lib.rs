//! # [Garden Groups](https://adventofcode.com/2024/day/12)
//!
//! A garden falls into regions of one plant each. Price their fences by area times perimeter, and
//! then by area times number of sides.
//!
//! **Find the regions by flood fill, and look at each plot's four edges. A side is counted at the
//! one piece of fence that begins it.**
//!
//! Techniques: flood fill, grids, union-find.
//!
//! Limits: any rectangle of letters.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_grid::{Direction, Grid, Point};
use advent_puzzle::prelude::*;

/// More than a file can hold. It keeps a perimeter within 32 bits.
const MOST_PLOTS: usize = 100_000_000;

/// Each plot's plant.
pub struct Garden {
    plants: Grid<u8>,
    /// The tuned solver's work, which serves both parts.
    regions: OnceCell<Vec<Measures>>,
}

/// A region's figures.
#[derive(Clone, Copy, Default)]
struct Measures {
    area: i32,
    perimeter: i32,
    sides: i32,
}

impl Garden {
    /// The number of each plot's region, and the figures of each region.
    fn survey(&self) -> (Grid<usize>, Vec<Measures>) {
        let regions = self.plants.regions(Point::neighbours4, |one, other| one == other);
        let mut measures = vec![Measures::default(); regions.sizes.len()];
        for (plot, &region) in regions.labels.iter() {
            let is_inside = |at| regions.labels.get(at) == Some(&region);
            measures[region].area += 1;
            for way in Direction::ALL {
                let has_fence = |at: Point| is_inside(at) && !is_inside(at + way);
                if has_fence(plot) {
                    measures[region].perimeter += 1;
                    // A side begins where the plot to the left has no fence that faces this way.
                    measures[region].sides += i32::from(!has_fence(plot + way.turn_left()));
                }
            }
        }
        (regions.labels, measures)
    }
}

fn price(regions: &[Measures], fence: impl Fn(&Measures) -> i32) -> i64 {
    regions.iter().map(|region| i64::from(region.area) * i64::from(fence(region))).sum()
}

/// Reads a rectangle of letters.
#[aoc_generator(day12)]
pub fn parse(input: &str) -> Result<Garden> {
    let plant = |byte: u8| byte.is_ascii_alphabetic().then_some(byte);
    let plants = parse_all(Grid::parser("a letter", plant), input)?;
    ensure!(plants.cells().len() <= MOST_PLOTS, "the garden has more than {MOST_PLOTS} plots");
    Ok(Garden { plants, regions: OnceCell::new() })
}

/// The price by perimeter.
#[aoc(day12, part1, plain)]
pub fn part1_plain(garden: &Garden) -> i64 {
    price(&garden.survey().1, |region| region.perimeter)
}

/// The price by number of sides.
#[aoc(day12, part2, plain)]
pub fn part2_plain(garden: &Garden) -> i64 {
    price(&garden.survey().1, |region| region.sides)
}

/// Part 1, tuned.
#[aoc(day12, part1)]
pub fn part1(garden: &Garden) -> i64 {
    price(garden.regions.get_or_init(|| fast::regions(&garden.plants)), |region| region.perimeter)
}

/// Part 2, tuned.
#[aoc(day12, part2)]
pub fn part2(garden: &Garden) -> i64 {
    price(garden.regions.get_or_init(|| fast::regions(&garden.plants)), |region| region.sides)
}

day!(
    2024, 12, "Garden Groups",
    lesson: include_str!("../README.md"),
    small: sample::small,
    show: show::frames,
);
