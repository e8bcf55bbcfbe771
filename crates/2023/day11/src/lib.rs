//! # [Cosmic Expansion](https://adventofcode.com/2023/day/11)
//!
//! Add up the distances between all pairs of galaxies, after every empty row and column has grown:
//! to twice its width in part 1, and to a million times in part 2.
//!
//! **Each row or column is crossed once by every pair with a galaxy on either side of it.** So the
//! two axes are summed apart, and no pair is ever looked at.
//!
//! Techniques: prefix sums, geometry.
//!
//! Limits: the parameter `expansion`, which is part 2's million, fits 32 bits.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const EXPANSION: Param<u32> = Param::new("expansion", 1_000_000, 1..=u32::MAX);

/// How many galaxies are in each row, and in each column.
pub struct Image([Vec<usize>; 2]);

impl Image {
    fn total_distance(&self, expansion: u32) -> u128 {
        let along = |counts: &Vec<usize>| {
            let (all, mut before, mut total) = (counts.iter().sum::<usize>(), 0, 0);
            for &count in counts {
                let width = if count == 0 { expansion } else { 1 };
                total += u128::from(width) * before as u128 * (all - before) as u128;
                before += count;
            }
            total
        };
        self.0.iter().map(along).sum()
    }
}

/// Reads a rectangle of `#` and `.`.
#[aoc_generator(day11)]
pub fn parse(input: &str) -> Result<Image> {
    let sky = parse_all(bool_grid, input)?;
    let rows = sky.rows().map(|row| row.iter().filter(|&&is_galaxy| is_galaxy).count());
    let columns = sky.columns().map(|column| column.filter(|&&is_galaxy| is_galaxy).count());
    Ok(Image([rows.collect(), columns.collect()]))
}

/// The sum of the distances when empty space doubles.
#[aoc(day11, part1)]
pub fn part1(image: &Image) -> u128 {
    image.total_distance(2)
}

/// The sum of the distances when empty space grows a millionfold.
#[aoc(day11, part2)]
pub fn part2(image: &Image) -> u128 {
    image.total_distance(EXPANSION.get())
}

day!(
    2023, 11, "Cosmic Expansion",
    lesson: include_str!("../README.md"),
    small: sample::small,
    params: &[&EXPANSION],
);
