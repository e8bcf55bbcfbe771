//! # [Smoke Basin](https://adventofcode.com/2021/day/9)
//!
//! Find the low points of a height map, and its basins: the areas that ridges of height 9 and the
//! edges wall in.
//!
//! **A basin is made of runs along the rows, joined wherever one lies under another.** There are far
//! fewer runs than cells. A rim around the map gives every cell four neighbours.
//!
//! Techniques: union-find.
//!
//! Limits: a basin is an area walled in by 9s and the edges, however many low points it has. Part 2
//! needs three.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::UnionFind;
use advent_puzzle::prelude::*;
use itertools::{Itertools, izip};

const RIDGE: u8 = 9;
const RIM: u8 = 10;

/// Heights in reading order, with a row of rim above and below and a cell of it after each row.
pub struct Cave {
    heights: Vec<u8>,
    stride: usize,
}

impl Cave {
    fn basin_sizes(&self) -> Vec<usize> {
        // Runs are numbered from 1 in reading order, and 0 stands for every wall.
        let (mut runs, mut last_run) = (vec![0; self.heights.len()], 0);
        for (run, (&left, &here)) in izip!(&mut runs[1..], self.heights.iter().tuple_windows()) {
            last_run += usize::from(left >= RIDGE) & usize::from(here < RIDGE);
            *run = last_run * usize::from(here < RIDGE);
        }
        let mut basins = UnionFind::new(last_run + 1);
        for (&above, &below) in runs.iter().zip(&runs[self.stride..]).dedup() {
            if above != 0 && below != 0 {
                basins.union(above, below);
            }
        }
        let basin_of = (0..=last_run).map(|run| basins.find(run)).collect_vec();
        let mut sizes = vec![0; last_run + 1];
        for run in runs {
            sizes[basin_of[run]] += 1;
        }
        sizes.into_iter().skip(1).filter(|&size| size > 0).collect()
    }
}

/// Reads a rectangle of digits.
#[aoc_generator(day9)]
pub fn parse(input: &str) -> Result<Cave> {
    let grid = parse_all(digit_grid, input)?;
    let stride = grid.width() + 1;
    let mut heights = vec![RIM; stride * (grid.height() + 2)];
    for (padded, row) in heights[stride..].chunks_mut(stride).zip(grid.rows()) {
        padded[..row.len()].copy_from_slice(row);
    }
    Ok(Cave { heights, stride })
}

/// The sum over the low points of their height plus 1.
#[aoc(day9, part1)]
pub fn part1(cave: &Cave) -> u64 {
    let Cave { heights, stride } = cave;
    let [up, left, here, right, down] =
        [0, stride - 1, *stride, stride + 1, 2 * stride].map(|start| &heights[start..]);
    izip!(here, up, left, right, down)
        .filter(|&(&here, &up, &left, &right, &down)| here < up.min(left).min(right).min(down))
        .map(|(&here, ..)| u64::from(here) + 1)
        .sum()
}

/// The product of the sizes of the three largest basins.
#[aoc(day9, part2)]
pub fn part2(cave: &Cave) -> Result<u128> {
    let sizes = cave.basin_sizes();
    ensure!(sizes.len() >= 3, "three basins are needed, and the map has {}", sizes.len());
    Ok(sizes.into_iter().k_largest(3).map(|size| size as u128).product())
}

day!(2021, 9, "Smoke Basin");
