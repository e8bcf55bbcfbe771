//! # [Disk Defragmentation](https://adventofcode.com/2017/day/14)
//!
//! The knot hashes of a key with each row's number draw a disk of 128 by 128 squares. Count the
//! used squares, and the regions that they make.
//!
//! **A row is one 128-bit number, and a region is runs of set bits that overlap from row to row.**
//! Each run starts as a region of its own, and each overlap with the row above merges two. The
//! hashing is most of the work, and is done in [`advent_algo::knot`].
//!
//! Techniques: hashing, bit sets, union-find.
//!
//! Limits: the key has at most 1,000 printable ASCII characters. Samples do not scale.

mod rows;
mod sample;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_algo::{UnionFind, ones};
use advent_puzzle::prelude::*;

const SIDE: usize = 128;
const LONGEST_KEY: usize = 1000;

/// The key, and the rows of used squares that it makes.
pub struct Disk {
    key: String,
    rows: OnceCell<Vec<u128>>,
}

impl Disk {
    fn rows(&self) -> &[u128] {
        let text = |row| format!("{}-{row}", self.key);
        self.rows.get_or_init(|| (0..SIDE).map(|row| rows::hash(&text(row))).collect())
    }
}

/// The lowest bit of each run of set bits.
fn run_starts(row: u128) -> u128 {
    row & !(row << 1)
}

fn regions(rows: &[u128]) -> usize {
    let runs = |row: u128| run_starts(row).count_ones() as usize;
    let run_at = |row: u128, column: usize| runs(row << (SIDE - 1 - column)) - 1;
    let mut regions = UnionFind::new(rows.iter().copied().map(runs).sum());
    let mut first_above = 0;
    for &[above, below] in rows.array_windows() {
        let first_below = first_above + runs(above);
        for column in ones(run_starts(above & below)) {
            regions.union(first_above + run_at(above, column), first_below + run_at(below, column));
        }
        first_above = first_below;
    }
    regions.sets()
}

/// Reads the key.
#[aoc_generator(day14)]
pub fn parse(input: &str) -> Result<Disk> {
    let key = parse_all(run_of("a key", |byte| !byte.is_ascii_control()), input)?;
    ensure!(key.len() <= LONGEST_KEY, "the key has over {LONGEST_KEY} characters");
    Ok(Disk { key: key.trim().into(), rows: OnceCell::new() })
}

/// The number of used squares.
#[aoc(day14, part1)]
pub fn part1(disk: &Disk) -> u32 {
    disk.rows().iter().map(|row| row.count_ones()).sum()
}

/// The number of regions.
#[aoc(day14, part2)]
pub fn part2(disk: &Disk) -> usize {
    regions(disk.rows())
}

day!(2017, 14, "Disk Defragmentation");
