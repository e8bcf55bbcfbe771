//! # [RAM Run](https://adventofcode.com/2024/day/18)
//!
//! Bytes fall on a square and block its cells. Find the shortest way across after 1,024 of them,
//! and then the first byte that leaves no way at all.
//!
//! **Run time backwards: flood from the start with every byte fallen, and lift bytes until the
//! flood gets through.** Lifting a byte only ever adds to the flood, so no cell is visited twice.
//!
//! Techniques: breadth-first search, flood fill.
//!
//! Limits: a square of up to 2,000 on a side. A byte may fall anywhere, and on another. Samples do
//! not scale.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_grid::{Grid, Path, Point};
use advent_puzzle::prelude::*;

const SIZE: Param<i64> = Param::new("size", 71, 1..=2000);
const BYTES: Param<usize> = Param::new("bytes", 1024, 0..=4_000_000);

/// The falling bytes.
pub struct Memory {
    bytes: Vec<Point>,
    /// For each cell, how many bytes can fall while it stays clear.
    clear_for: Grid<usize>,
    exit: Point,
}

impl Memory {
    fn route_after(&self, fallen: usize) -> Result<Path> {
        let listed = self.bytes.len();
        ensure!(fallen <= listed, "{fallen} bytes must fall, but only {listed} are listed");
        let is_clear = |from: &usize, to: &usize| *from.min(to) >= fallen;
        let route =
            self.clear_for.shortest_path(Point::ORIGIN, self.exit, Point::neighbours4, is_clear);
        route.ok_or_else(|| Error::new(format!("there is no way out after {fallen} bytes")))
    }

    /// The most bytes that can fall and leave a way out.
    fn most_fallen(&self) -> Result<usize> {
        let mut is_touched = self.clear_for.map(|_| false);
        is_touched[Point::ORIGIN] = true;
        let (mut fallen, mut front) = (self.bytes.len(), vec![Point::ORIGIN]);
        loop {
            while let Some(cell) = front.pop() {
                if self.clear_for[cell] < fallen {
                    continue;
                }
                if cell == self.exit {
                    ensure!(fallen < self.bytes.len(), "the bytes never cut off the exit");
                    return Ok(fallen);
                }
                for next in cell.neighbours4() {
                    if let Some(is_touched @ false) = is_touched.get_mut(next) {
                        *is_touched = true;
                        front.push(next);
                    }
                }
            }
            // With nothing fallen the flood does get through, so this stops at 0.
            fallen -= 1;
            front.extend(Some(self.bytes[fallen]).filter(|&lifted| is_touched[lifted]));
        }
    }
}

/// Reads one `x,y` a line.
#[aoc_generator(day18)]
pub fn parse(input: &str) -> Result<Memory> {
    let last = SIZE.get() - 1;
    let byte = (number_in(0..=last), literal(","), number_in(0..=last));
    let bytes = parse_all(lines(byte.map(|(x, _, y)| Point::new(x, y))), input)?;
    let mut clear_for = Grid::filled(last as usize + 1, last as usize + 1, usize::MAX);
    bytes.iter().enumerate().rev().for_each(|(earlier, &byte)| clear_for[byte] = earlier);
    Ok(Memory { bytes, clear_for, exit: Point::new(last, last) })
}

/// The fewest steps to the exit.
#[aoc(day18, part1)]
pub fn part1(memory: &Memory) -> Result<u64> {
    Ok(memory.route_after(BYTES.get())?.cost)
}

/// Where the byte falls that cuts off the exit.
#[aoc(day18, part2)]
pub fn part2(memory: &Memory) -> Result<String> {
    let Point { x, y } = memory.bytes[memory.most_fallen()?];
    Ok(format!("{x},{y}"))
}

day!(
    2024, 18, "RAM Run",
    lesson: include_str!("../README.md"),
    params: &[&SIZE, &BYTES],
    show: show::frames,
);
