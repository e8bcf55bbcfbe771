//! # [Toboggan Trajectory](https://adventofcode.com/2020/day/3)
//!
//! Slide down a map that repeats to the right, and count the trees on the way. The map is never
//! copied: a column that runs off the right edge comes back on the left.

mod sample;
#[cfg(test)]
mod tests;

use advent_grid::Grid;
use advent_puzzle::prelude::*;

const TREE: u8 = b'#';
/// The squares to the right and down in each move.
const SLOPES: [(usize, usize); 5] = [(1, 1), (3, 1), (5, 1), (7, 1), (1, 2)];

/// One repeat of the map.
pub struct Forest {
    squares: Vec<u8>,
    width: usize,
    /// From the start of one row to the next.
    stride: usize,
}

impl Forest {
    fn trees_on(&self, (right, down): (usize, usize)) -> usize {
        let (right, mut x, mut trees) = (right % self.width, 0, 0);
        for row in self.squares.chunks(self.stride * down) {
            trees += usize::from(row[x] == TREE);
            x = if x + right < self.width { x + right } else { x + right - self.width };
        }
        trees
    }
}

fn is_square(byte: u8) -> bool {
    (byte == b'.') | (byte == TREE)
}

fn forest(input: &str) -> Parsed<'_, Forest> {
    // Rows are too short for vectors, so the text is first checked as a whole, and used as it is.
    let text = input.as_bytes();
    let width = input.find('\n').unwrap_or_default();
    let stride = width + 1;
    let in_chunk = |chunk: &[u8]| {
        chunk.iter().fold(0_u8, |count, &byte| count.wrapping_add(is_square(byte).into()))
    };
    let squares: usize = text.chunks(128).map(|chunk| usize::from(in_chunk(chunk))).sum();
    if width > 0
        && text.len() % stride == width
        && text[width..].iter().step_by(stride).all(|&byte| byte == b'\n')
        && squares == text.len() - text.len() / stride
    {
        return Ok(("", Forest { squares: text.to_vec(), width, stride }));
    }
    Grid::parser("`.` or `#`", |byte| is_square(byte).then_some(byte))
        .map(|map| Forest {
            squares: map.cells().to_vec(),
            width: map.width(),
            stride: map.width(),
        })
        .parse(input)
}

/// Reads rows of `.` and `#`.
#[aoc_generator(day3)]
pub fn parse(input: &str) -> Result<Forest> {
    let forest = parse_all(forest, input)?;
    if forest.squares[0] == TREE {
        return Err(Error::new("the toboggan must start on an open square, not a tree").at(1, 1));
    }
    Ok(forest)
}

/// The trees met going three to the right for each one down.
#[aoc(day3, part1)]
pub fn part1(forest: &Forest) -> usize {
    forest.trees_on((3, 1))
}

/// The product of the trees met on each of five slopes.
#[aoc(day3, part2)]
pub fn part2(forest: &Forest) -> Result<u128> {
    let mut counts = SLOPES.into_iter().map(|slope| forest.trees_on(slope) as u128);
    counts
        .try_fold(1, u128::checked_mul)
        .ok_or_else(|| Error::new("the product needs over 128 bits"))
}

day!(2020, 3, "Toboggan Trajectory");
