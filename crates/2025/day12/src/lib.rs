//! # [Christmas Tree Farm](https://adventofcode.com/2025/day/12)
//!
//! Count the regions that can hold their presents, which may be turned and flipped.
//!
//! **Two bounds decide nearly every region: the presents may have more cells than it, or it may
//! have room to give each a box of its own.** Only a region between the two needs the search in
//! `packing`.
//!
//! Techniques: geometry, backtracking, bit sets.
//!
//! Limits: shapes are up to 8 on a side. The search takes regions of up to 2,500 cells, whose
//! shorter side is at most 50 for shapes of 3 by 3, and tries 2,000,000 positions in all.

mod packing;
mod sample;
#[cfg(test)]
mod tests;

use advent_grid::{Bounds, Grid, Point};
use advent_puzzle::prelude::*;
use nom::combinator::cut;
use nom::multi::many1;

const LONGEST_SIDE: usize = 8;

/// The shapes of present, and the regions.
pub struct Farm {
    shapes: Vec<Shape>,
    regions: Vec<Region>,
    /// The line of the first region.
    first_line: usize,
}

struct Shape {
    /// Without blank margins.
    picture: Grid<bool>,
    cells: u64,
}

struct Region {
    sides: [u64; 2],
    /// How many presents of each shape it must hold.
    counts: Vec<u32>,
}

impl Farm {
    /// Whether a region can hold its presents, if the bounds tell.
    fn by_bounds(&self, region: &Region) -> Option<bool> {
        let (mut presents, mut cells, mut short, mut long) = (0, 0, 1, 1);
        for (shape, &count) in self.shapes.iter().zip(&region.counts).filter(|it| *it.1 > 0) {
            let (width, height) = (shape.picture.width() as u64, shape.picture.height() as u64);
            (presents, cells) =
                (presents + u64::from(count), cells + u64::from(count) * shape.cells);
            (short, long) = (width.min(height).max(short), width.max(height).max(long));
        }
        let [width, height] = region.sides;
        if cells > width * height {
            return Some(false);
        }
        let has_boxes = |across: u64, down: u64| presents <= (width / across) * (height / down);
        (has_boxes(short, long) || has_boxes(long, short)).then_some(true)
    }
}

/// A shape's number and the shape.
fn shape(input: &str) -> Parsed<'_, (usize, Shape)> {
    let (rest, (label, _, (drawn, ()))) =
        (number, literal(":"), cut((nom::sequence::preceded(newline, bool_grid), blank_line)))
            .parse(input)?;
    let bounds = Bounds::around(drawn.find_all(|&is_filled| is_filled));
    let Some(bounds) = bounds.filter(|it| it.width().max(it.height()) <= LONGEST_SIDE as u64)
    else {
        let cause =
            format!("a shape has at least one `#`, and is at most {LONGEST_SIDE} on a side");
        return Err(reject(input, cause));
    };
    let cut_out = |at: Point| drawn[at + bounds.min];
    let picture = Grid::from_fn(bounds.width() as usize, bounds.height() as usize, cut_out);
    let cells = picture.find_all(|&is_filled| is_filled).count() as u64;
    Ok((rest, (label, Shape { picture, cells })))
}

fn region(input: &str) -> Parsed<'_, Region> {
    (number::<u32>, literal("x"), number::<u32>, literal(": "), separated(" ", number))
        .map(|(width, _, height, _, counts)| Region {
            sides: [width, height].map(u64::from),
            counts,
        })
        .parse(input)
}

/// Reads numbered shapes, and then one region a line.
#[aoc_generator(day12)]
pub fn parse(input: &str) -> Result<Farm> {
    let (shapes, regions) =
        parse_all((many1(shape), nom::combinator::consumed(lines(region))), input)?;
    let (labels, shapes): (Vec<_>, Vec<_>) = shapes.into_iter().unzip();
    ensure!(labels.into_iter().eq(0..shapes.len()), "the shapes must be numbered in order from 0");
    let (text, regions) = regions;
    let first_line = input[..text.as_ptr().addr() - input.as_ptr().addr()].lines().count() + 1;
    if let Some(index) = regions.iter().position(|region| region.counts.len() != shapes.len()) {
        return Err(Error::new("a region needs one count for each shape").at(first_line + index, 1));
    }
    Ok(Farm { shapes, regions, first_line })
}

/// How many regions can hold their presents.
#[aoc(day12, part1)]
pub fn part1(farm: &Farm) -> Result<usize> {
    let mut positions = packing::POSITIONS;
    let holds = |(region, line)| match farm.by_bounds(region) {
        Some(verdict) => Ok(verdict),
        None => packing::fits(&farm.shapes, region, &mut positions).map_err(|it| it.at(line, 1)),
    };
    farm.regions.iter().zip(farm.first_line..).map(holds).map(|it| it.map(usize::from)).sum()
}

day!(
    2025, 12, "Christmas Tree Farm",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
