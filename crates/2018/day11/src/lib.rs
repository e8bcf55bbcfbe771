//! # [Chronal Charge](https://adventofcode.com/2018/day/11)
//!
//! A serial number gives each of 300 × 300 fuel cells a power from -5 to 4. Find the 3 × 3 square
//! with the most power, and then the best square of any size.
//!
//! **With a table of sums up to each corner, a square costs four look-ups, and most sizes can be
//! ruled out unseen.** A square can be tiled with smaller ones, none better than the best of its
//! size, and a rim of cells that are worth 4 at most.
//!
//! Techniques: prefix sums, branch and bound.
//!
//! Limits: the serial number fits 32 bits. Of equal squares the smallest wins, and then the first
//! in reading order. Samples do not scale.

mod sample;
#[cfg(test)]
mod tests;

use advent_puzzle::prelude::*;

const SIDE: usize = 300;
const MOST_POWER: i32 = 4;

/// The power of all cells above and to the left of each corner.
pub struct Sums(Vec<[i32; SIDE + 1]>);

fn power(x: usize, y: usize, serial: u32) -> i32 {
    let rack = x as u32 + 10;
    ((rack * y as u32 + serial % 1000) * rack / 100 % 10) as i32 - 5
}

impl Sums {
    /// The power of each square that has `y` rows above it.
    fn squares(&self, size: usize, y: usize) -> impl Iterator<Item = i32> {
        let (top, bottom) = (&self.0[y], &self.0[y + size]);
        let left_of = |x| top[x..].iter().zip(&bottom[x..]).map(|(a, b)| b.wrapping_sub(*a));
        // No sum is near overflow, and unchecked this vectorises.
        left_of(size).zip(left_of(0)).map(|(right, left)| right.wrapping_sub(left))
    }

    fn most_power(&self, size: usize) -> i32 {
        let in_row = |y| self.squares(size, y).fold(i32::MIN, i32::max);
        (0..=SIDE - size).map(in_row).fold(i32::MIN, i32::max)
    }

    /// The corner of the first square that has `power`.
    fn locate(&self, size: usize, power: i32) -> String {
        let in_row = |y| Some((self.squares(size, y).position(|other| other == power)?, y));
        let (x, y) = (0..=SIDE - size).find_map(in_row).unwrap_or_default();
        format!("{},{}", x + 1, y + 1)
    }
}

/// Reads the serial number, and makes the table that both parts use.
#[aoc_generator(day11)]
pub fn parse(input: &str) -> Result<Sums> {
    let serial = parse_all(number, input)?;
    let mut sums = vec![[0; SIDE + 1]; SIDE + 1];
    for y in 1..=SIDE {
        let (above, mut in_row) = (sums[y - 1], 0);
        for x in 1..=SIDE {
            in_row += power(x, y, serial);
            sums[y][x] = above[x] + in_row;
        }
    }
    Ok(Sums(sums))
}

/// The corner of the best 3 × 3 square.
#[aoc(day11, part1)]
pub fn part1(sums: &Sums) -> String {
    sums.locate(3, sums.most_power(3))
}

/// The corner and size of the best square.
#[aoc(day11, part2)]
pub fn part2(sums: &Sums) -> String {
    let (mut best, mut best_size) = (i32::MIN, 0);
    let mut tried = Vec::<(usize, i32)>::new();
    for size in 1..=SIDE {
        let ceiling = |&(tile, power): &(usize, i32)| {
            let tiles = (size / tile).pow(2);
            tiles as i32 * power + (size * size - tiles * tile * tile) as i32 * MOST_POWER
        };
        if tried.iter().rev().all(|tile| ceiling(tile) > best) {
            let power = sums.most_power(size);
            tried.push((size, power));
            if power > best {
                (best, best_size) = (power, size);
            }
        }
    }
    format!("{},{best_size}", sums.locate(best_size, best))
}

day!(2018, 11, "Chronal Charge");
