//! # [Resonant Collinearity](https://adventofcode.com/2024/day/8)
//!
//! Each two antennas of one frequency make antinodes: first one beyond each of them, and then one
//! on every square in line with both. Count the squares that have one.
//!
//! **Step along the line through each pair, by their offset divided by its greatest common
//! divisor.** That finds the squares between the two as well.
//!
//! Techniques: geometry, hashing, number theory.
//!
//! Limits: any rectangle of up to 1,000 on a side, with up to 2,000,000 ordered pairs of matching
//! antennas. A `#` is an empty square. Part 1's antinodes lie outside their pair, never between.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::number::gcd;
use advent_grid::{Grid, Point};
use advent_puzzle::prelude::*;
use itertools::{Itertools, iproduct};

const LONGEST_SIDE: usize = 1000;
const MOST_PAIRS: u64 = 2_000_000;

/// The map, and the antennas of each frequency.
pub struct Roofs {
    map: Grid<u8>,
    frequencies: Vec<Vec<Point>>,
}

impl Roofs {
    /// Every two antennas of one frequency, both ways round.
    fn pairs(&self) -> impl Iterator<Item = (Point, Point)> {
        let all = self.frequencies.iter().flat_map(|antennas| iproduct!(antennas, antennas));
        all.map(|(&one, &other)| (one, other)).filter(|(one, other)| one != other)
    }

    fn count_squares(&self, antinodes: impl Iterator<Item = Point>) -> usize {
        let mut is_marked = self.map.map(|_| false);
        let on_map = antinodes.filter(|&square| self.map.contains(square));
        on_map.filter(|&square| !std::mem::replace(&mut is_marked[square], true)).count()
    }
}

/// Reads a map whose letters and digits are antennas.
#[aoc_generator(day8)]
pub fn parse(input: &str) -> Result<Roofs> {
    let tile =
        |byte: u8| (byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'#')).then_some(byte);
    let map = parse_all(Grid::parser("`.`, a letter or a digit", tile), input)?;
    let side = map.width().max(map.height());
    ensure!(side <= LONGEST_SIDE, "the map may be at most {LONGEST_SIDE} on a side");
    let antennas = map.find_all(u8::is_ascii_alphanumeric).into_group_map_by(|&at| map[at]);
    let frequencies = antennas.into_values().collect_vec();
    let pairs: u64 = frequencies.iter().map(|it| it.len() as u64).map(|n| n * (n - 1)).sum();
    ensure!(pairs <= MOST_PAIRS, "there are more than {MOST_PAIRS} pairs of matching antennas");
    Ok(Roofs { map, frequencies })
}

/// How many squares lie beyond a pair, twice as far from one antenna as from the other.
#[aoc(day8, part1)]
pub fn part1(roofs: &Roofs) -> usize {
    roofs.count_squares(roofs.pairs().map(|(far, near)| near * 2 - far))
}

/// How many squares are in line with a pair.
#[aoc(day8, part2)]
pub fn part2(roofs: &Roofs) -> usize {
    roofs.count_squares(roofs.pairs().flat_map(|(from, through)| {
        let offset = through - from;
        roofs
            .map
            .ray(from, offset / gcd(offset.x, offset.y))
            .map(|(square, _)| square)
            .chain([from])
    }))
}

day!(
    2024, 8, "Resonant Collinearity",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
