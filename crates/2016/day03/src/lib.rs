//! # [Squares With Three Sides](https://adventofcode.com/2016/day/3)
//!
//! A table has three columns of lengths. How many of its rows could be the sides of a triangle? And
//! how many threes could, if they are read down the columns?
//!
//! **Three lengths make a triangle when the longest is less than half of their sum.**
//!
//! Techniques: geometry, grids.
//!
//! Limits: a length fits 32 bits. Part 2 needs the rows to come in threes.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;
use nom::character::complete::space0;
use nom::sequence::preceded;

/// One line of the table.
pub struct Row([u32; 3]);

fn is_triangle(sides: [u32; 3]) -> bool {
    let [a, b, c] = sides.map(u64::from);
    2 * a.max(b).max(c) < a + b + c
}

/// Reads three lengths a line, however they are padded.
#[aoc_generator(day3)]
pub fn parse(input: &str) -> Result<Vec<Row>> {
    let side = || preceded(space0, number);
    parse_all(lines((side(), side(), side()).map(|(a, b, c)| Row([a, b, c]))), input)
}

/// The triangles along the rows.
#[aoc(day3, part1)]
pub fn part1(rows: &[Row]) -> usize {
    rows.iter().filter(|row| is_triangle(row.0)).count()
}

/// The triangles down the columns.
#[aoc(day3, part2)]
pub fn part2(rows: &[Row]) -> Result<usize> {
    let (threes, rest) = rows.as_chunks::<3>();
    ensure!(rest.is_empty(), "the number of rows, {}, is not a multiple of three", rows.len());
    let columns = |three: &[Row; 3]| [0, 1, 2].map(|x| three.each_ref().map(|row| row.0[x]));
    Ok(threes.iter().flat_map(columns).filter(|&sides| is_triangle(sides)).count())
}

day!(
    2016, 3, "Squares With Three Sides",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
