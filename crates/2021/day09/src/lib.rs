//! # [Smoke Basin](https://adventofcode.com/2021/day/9)
//!
//! Find the low points of a height map, and its basins: the areas that ridges of height 9 and the
//! edges wall in.
//!
//! The map lies in one line of bytes with a rim around it, so each neighbour is a fixed distance
//! away and whole vectors of cells are compared at once. Basins are built from runs of cells along
//! a row, of which there are far fewer than cells, by joining the runs that touch.

mod basins;
mod sample;
#[cfg(test)]
mod tests;

use advent_grid::Grid;
use advent_kernels::simd::{self, *};
use advent_puzzle::prelude::*;
use itertools::Itertools;

const RIDGE: u8 = 9;
const RIM: u8 = 10;
/// The cells in a vector, and so how far a read may run past the last one.
const BLOCK: usize = 64;

/// Heights, with a row of rim above and below and a cell of it after each row.
pub struct Cave {
    heights: Vec<u8>,
    stride: usize,
    /// From the first real cell to the last row's end.
    length: usize,
}

impl Cave {
    #[inline(always)]
    fn block<S: Simd>(&self, simd: S, start: usize) -> u8x64<S> {
        u8x64::from_slice(simd, &self.heights[start..][..BLOCK])
    }
}

/// Reads a rectangle of digits.
#[aoc_generator(day9)]
pub fn parse(input: &str) -> Result<Cave> {
    let digit = |byte: u8| Some(byte.wrapping_sub(b'0')).filter(|&height| height <= RIDGE);
    let grid = parse_all(Grid::parser("a digit", digit), input)?;
    let stride = grid.width() + 1;
    let length = stride * grid.height();
    let mut heights = vec![RIM; length + 2 * stride + BLOCK];
    for (padded, row) in heights[stride..].chunks_mut(stride).zip(grid.rows()) {
        padded[..row.len()].copy_from_slice(row);
    }
    Ok(Cave { heights, stride, length })
}

/// The sum over the low points of their height plus 1.
#[aoc(day9, part1)]
pub fn part1(cave: &Cave) -> u64 {
    dispatch!(simd::level(), simd => total_risk(simd, cave))
}

#[inline(always)]
fn total_risk<S: Simd>(simd: S, cave: &Cave) -> u64 {
    let mut risk = 0;
    for start in (cave.stride..cave.stride + cave.length).step_by(BLOCK) {
        let beside = cave.block(simd, start - 1).min(cave.block(simd, start + 1));
        let upright =
            cave.block(simd, start - cave.stride).min(cave.block(simd, start + cave.stride));
        let here = cave.block(simd, start);
        let risks = here.simd_lt(beside.min(upright)).select(here + 1, u8x64::splat(simd, 0));
        risk += u64::from(
            risks.as_slice().iter().fold(0_u16, |sum, &risk| sum.wrapping_add(risk.into())),
        );
    }
    risk
}

/// The product of the sizes of the three largest basins.
#[aoc(day9, part2)]
pub fn part2(cave: &Cave) -> Result<u128> {
    let sizes = basins::sizes(cave);
    ensure!(sizes.len() >= 3, "three basins are needed, and the map has {}", sizes.len());
    Ok(sizes.into_iter().k_largest(3).map(|size| size as u128).product())
}

day!(2021, 9, "Smoke Basin");
