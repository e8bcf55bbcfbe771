//! # [Garden Groups](https://adventofcode.com/2024/day/12)
//!
//! A garden falls into regions of one plant each. Price their fences by area times perimeter, and
//! then by area times number of sides.
//!
//! **A region is a union of horizontal runs, and each contact between two runs removes a known
//! amount of fence.** A run alone has four sides. Where it touches a run of the same plant above
//! it, the shared edge goes, and an end that lines up continues an upright side. Upright and level
//! sides alternate round any outline, so that saves two.
//!
//! Techniques: union-find, geometry.
//!
//! Limits: any rectangle of letters, with up to 100,000,000 plots.

mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_algo::UnionFind;
use advent_grid::Grid;
use advent_puzzle::prelude::*;

const MOST_PLOTS: usize = 100_000_000;

/// Each plot's plant.
pub struct Garden {
    plants: Grid<u8>,
    regions: OnceCell<Vec<Measures>>,
}

/// A region's figures, or a run's share of them.
#[derive(Clone, Copy, Default)]
struct Measures {
    area: i32,
    perimeter: i32,
    sides: i32,
}

/// Neighbouring plots of one plant in one row, as offsets into the garden.
#[derive(Clone, Copy)]
struct Run {
    plant: u8,
    start: i32,
    end: i32,
}

fn runs(plants: &Grid<u8>) -> Vec<Run> {
    let (mut runs, mut end) = (Vec::new(), 0);
    for row in plants.rows() {
        for plots in row.chunk_by(|a, b| a == b) {
            let start = end;
            end += plots.len() as i32;
            runs.push(Run { plant: plots[0], start, end });
        }
    }
    runs
}

fn regions(plants: &Grid<u8>) -> Vec<Measures> {
    let (runs, width) = (runs(plants), plants.width() as i32);
    let alone = |run: &Run| {
        let area = run.end - run.start;
        Measures { area, perimeter: 2 * area + 2, sides: 4 }
    };
    let mut shares: Vec<_> = runs.iter().map(alone).collect();
    let mut joined = UnionFind::new(runs.len());

    // Two cursors, a row apart, meet every pair of runs that touch.
    let (mut upper, mut lower) = (0, runs.partition_point(|run| run.start < width));
    while let Some(below) = runs.get(lower) {
        let above = runs[upper];
        let (start, end) = (above.start + width, above.end + width);
        if above.plant == below.plant {
            joined.union(upper, lower);
            shares[lower].perimeter -= 2 * (end.min(below.end) - start.max(below.start));
            shares[lower].sides -=
                2 * (i32::from(start == below.start) + i32::from(end == below.end));
        }
        upper += usize::from(end <= below.end);
        lower += usize::from(below.end <= end);
    }

    let mut regions = vec![Measures::default(); runs.len()];
    for (run, share) in shares.iter().enumerate() {
        let region = &mut regions[joined.find(run)];
        region.area += share.area;
        region.perimeter += share.perimeter;
        region.sides += share.sides;
    }
    regions.retain(|region| region.area > 0);
    regions
}

impl Garden {
    fn price(&self, fence: impl Fn(&Measures) -> i32) -> i64 {
        let regions = self.regions.get_or_init(|| regions(&self.plants));
        regions.iter().map(|region| i64::from(region.area) * i64::from(fence(region))).sum()
    }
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
#[aoc(day12, part1)]
pub fn part1(garden: &Garden) -> i64 {
    garden.price(|region| region.perimeter)
}

/// The price by number of sides.
#[aoc(day12, part2)]
pub fn part2(garden: &Garden) -> i64 {
    garden.price(|region| region.sides)
}

day!(2024, 12, "Garden Groups");
