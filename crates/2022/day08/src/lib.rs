//! # [Treetop Tree House](https://adventofcode.com/2022/day/8)
//!
//! Trees of ten heights stand in a grid. How many can be seen from outside it, and which has the
//! best view?
//!
//! **Walking along a line, remember for each height the last tree at least that tall, which is
//! where such a view ends.** Four walks over the grid give every tree's four views.
//!
//! Techniques: dynamic programming.
//!
//! Limits: at most 30,000 rows and columns.

mod sample;
#[cfg(test)]
mod tests;

use std::array;
use std::cell::OnceCell;

use advent_grid::Grid;
use advent_puzzle::prelude::*;

const LONGEST_SIDE: usize = 30_000;
/// There are ten heights, but a round number of them is quicker to update.
const HEIGHTS: usize = 16;
/// In place of a tree, where a view reaches the edge.
const OPEN: i16 = -1;

/// The heights of the trees.
pub struct Forest {
    heights: Grid<u8>,
    views: OnceCell<Vec<View>>,
}

#[derive(Clone)]
struct View {
    reaches_edge: bool,
    score: u64,
}

/// Looks from each tree of a line back towards its start.
fn look_back<'a>(line: impl Iterator<Item = (&'a u8, &'a mut View)>) {
    let mut blockers = [OPEN; HEIGHTS];
    for ((&height, view), place) in line.zip(0..) {
        let blocker = blockers[usize::from(height)];
        view.reaches_edge |= blocker == OPEN;
        view.score *= (place - blocker.max(0)) as u64;
        let raised =
            array::from_fn::<_, HEIGHTS, _>(|h| if h as u8 <= height { place } else { OPEN });
        blockers = array::from_fn(|h| blockers[h].max(raised[h]));
    }
}

impl Forest {
    fn views(&self) -> &[View] {
        self.views.get_or_init(|| {
            let (heights, width) = (self.heights.cells(), self.heights.width());
            let mut views = vec![View { reaches_edge: false, score: 1 }; heights.len()];
            for (row, views) in heights.chunks(width).zip(views.chunks_mut(width)) {
                look_back(row.iter().zip(&mut *views));
                look_back(row.iter().zip(views).rev());
            }
            for x in 0..width {
                look_back(heights[x..].iter().zip(&mut views[x..]).step_by(width));
                look_back(heights[x..].iter().zip(&mut views[x..]).step_by(width).rev());
            }
            views
        })
    }
}

/// Reads a grid of digits.
#[aoc_generator(day8)]
pub fn parse(input: &str) -> Result<Forest> {
    let heights = parse_all(digit_grid, input)?;
    let side = heights.width().max(heights.height());
    ensure!(side <= LONGEST_SIDE, "the forest has a side of {side}; the limit is {LONGEST_SIDE}");
    Ok(Forest { heights, views: OnceCell::new() })
}

/// The trees that can be seen from outside.
#[aoc(day8, part1)]
pub fn part1(forest: &Forest) -> usize {
    forest.views().iter().filter(|view| view.reaches_edge).count()
}

/// The highest product of a tree's four viewing distances.
#[aoc(day8, part2)]
pub fn part2(forest: &Forest) -> u64 {
    forest.views().iter().map(|view| view.score).fold(0, u64::max)
}

day!(2022, 8, "Treetop Tree House");
