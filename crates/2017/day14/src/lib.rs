//! # [Disk Defragmentation](https://adventofcode.com/2017/day/14)
//!
//! The knot hashes of a key with each row's number draw a disk of 128 by 128 squares. Count the
//! used squares, and the regions that they make.
//!
//! **The bits of the hashes are a grid, and a flood fill from each used square that is not yet in a
//! region finds one more.** The hash is that of day 10, from [`advent_algo::knot`].
//!
//! Techniques: flood fill, hashing, bit sets, union-find, vector code.
//!
//! Limits: the key has at most 1,000 printable ASCII characters. Samples do not scale.

mod fast;
mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_algo::knot;
use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;

const SIDE: usize = 128;
const LONGEST_KEY: usize = 1000;

/// The key that says which squares are used.
pub struct Disk {
    key: String,
    /// The tuned parts share the hashes.
    rows: OnceCell<Vec<u128>>,
}

impl Disk {
    /// The text that is hashed for each row.
    fn texts(&self) -> impl Iterator<Item = String> {
        (0..SIDE).map(|row| format!("{}-{row}", self.key))
    }

    /// Whether each square is used. A hash's highest bit is the leftmost square.
    fn squares(&self) -> Grid<bool> {
        let hash = |text: String| u128::from_be_bytes(knot::hash(text.as_bytes()));
        let rows: Vec<_> = self.texts().map(hash).collect();
        Grid::from_fn(SIDE, SIDE, |Point { x, y }| {
            rows[y as usize] >> (SIDE - 1 - x as usize) & 1 == 1
        })
    }

    fn rows(&self) -> &[u128] {
        self.rows.get_or_init(|| self.texts().map(|text| fast::hash(&text)).collect())
    }
}

/// Reads the key.
#[aoc_generator(day14)]
pub fn parse(input: &str) -> Result<Disk> {
    let key = parse_all(run_of("a key", |byte| !byte.is_ascii_control()), input)?;
    ensure!(key.len() <= LONGEST_KEY, "the key has over {LONGEST_KEY} characters");
    Ok(Disk { key: key.trim().into(), rows: OnceCell::new() })
}

/// The number of used squares.
#[aoc(day14, part1, plain)]
pub fn part1_plain(disk: &Disk) -> u32 {
    disk.squares().cells().iter().map(|&is_used| u32::from(is_used)).sum()
}

/// The number of regions.
#[aoc(day14, part2, plain)]
pub fn part2_plain(disk: &Disk) -> usize {
    let (mut squares, mut regions) = (disk.squares(), 0);
    for start in squares.points() {
        if squares[start] {
            regions += 1;
            // Rubbing the region out keeps it from being counted again.
            for square in squares.flood_fill(start, Point::neighbours4, |&is_used| is_used) {
                squares[square] = false;
            }
        }
    }
    regions
}

/// Part 1, tuned.
#[aoc(day14, part1)]
pub fn part1(disk: &Disk) -> u32 {
    disk.rows().iter().map(|row| row.count_ones()).sum()
}

/// Part 2, tuned.
#[aoc(day14, part2)]
pub fn part2(disk: &Disk) -> usize {
    fast::regions(disk.rows())
}

day!(2017, 14, "Disk Defragmentation", lesson: include_str!("../README.md"));
