//! # [Chronal Charge](https://adventofcode.com/2018/day/11)
//!
//! A serial number gives each of 300 × 300 fuel cells a power from -5 to 4. Find the 3 × 3 square
//! with the most power, and then the best square of any size.
//!
//! **With a table of sums up to each corner, any square costs four look-ups, so all can be tried.**
//!
//! Techniques: prefix sums, brute force, branch and bound.
//!
//! Limits: the serial number fits 32 bits. Of equal squares the smallest wins, and then the first
//! in reading order. Samples do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::ops::RangeInclusive;

use advent_puzzle::prelude::*;

const SIDE: usize = 300;

/// The grid of fuel cells, which its serial number stands for.
pub struct Cells {
    serial: u32,
    sums: OnceCell<Sums>,
}

/// At `[y][x]`, the power of all cells from (1, 1) to (x, y). Row 0 and column 0 are all 0.
struct Sums(Vec<[i32; SIDE + 1]>);

/// A square's top left cell, and its side.
#[derive(Clone, Copy)]
struct Square {
    x: usize,
    y: usize,
    size: usize,
}

fn power(x: usize, y: usize, serial: u32) -> i32 {
    let rack = x as u32 + 10;
    // Thousands cannot affect the hundreds digit, and without them nothing overflows.
    ((rack * y as u32 + serial % 1000) * rack / 100 % 10) as i32 - 5
}

impl Cells {
    fn sums(&self) -> &Sums {
        self.sums.get_or_init(|| Sums::new(self.serial))
    }
}

impl Sums {
    fn new(serial: u32) -> Self {
        let mut sums = vec![[0; SIDE + 1]; SIDE + 1];
        for y in 1..=SIDE {
            let (above, mut in_row) = (sums[y - 1], 0);
            for x in 1..=SIDE {
                in_row += power(x, y, serial);
                sums[y][x] = above[x] + in_row;
            }
        }
        Self(sums)
    }

    fn power_of(&self, Square { x, y, size }: Square) -> i32 {
        let (above, bottom) = (&self.0[y - 1], &self.0[y - 1 + size]);
        let (before, right) = (x - 1, x - 1 + size);
        bottom[right] - bottom[before] - above[right] + above[before]
    }

    fn best_square(&self, sizes: RangeInclusive<usize>) -> Square {
        let (mut most, mut best) = (i32::MIN, Square { x: 1, y: 1, size: 1 });
        for size in sizes {
            for y in 1..=SIDE + 1 - size {
                for x in 1..=SIDE + 1 - size {
                    let square = Square { x, y, size };
                    let total = self.power_of(square);
                    if total > most {
                        (most, best) = (total, square);
                    }
                }
            }
        }
        best
    }
}

/// Reads the serial number.
#[aoc_generator(day11)]
pub fn parse(input: &str) -> Result<Cells> {
    Ok(Cells { serial: parse_all(number, input)?, sums: OnceCell::new() })
}

/// The corner of the best 3 × 3 square.
#[aoc(day11, part1, plain)]
pub fn part1_plain(cells: &Cells) -> String {
    let Square { x, y, .. } = cells.sums().best_square(3..=3);
    format!("{x},{y}")
}

/// The corner and size of the best square.
#[aoc(day11, part2, plain)]
pub fn part2_plain(cells: &Cells) -> String {
    let Square { x, y, size } = cells.sums().best_square(1..=SIDE);
    format!("{x},{y},{size}")
}

/// Part 1, tuned.
#[aoc(day11, part1)]
pub fn part1(cells: &Cells) -> String {
    fast::best_corner(cells.sums(), 3)
}

/// Part 2, tuned.
#[aoc(day11, part2)]
pub fn part2(cells: &Cells) -> String {
    fast::best_of_any_size(cells.sums())
}

day!(2018, 11, "Chronal Charge", lesson: include_str!("../README.md"));
