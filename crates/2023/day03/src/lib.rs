//! # [Gear Ratios](https://adventofcode.com/2023/day/3)
//!
//! A schematic has numbers and symbols. Add up the numbers that touch a symbol, and then the
//! products of the pairs that meet at a `*`.
//!
//! **Each number looks for symbols in the box around it.** Sorting what the stars touch brings each
//! star's numbers together.
//!
//! Techniques: grids, sorting.
//!
//! Limits: numbers fit 32 bits. Any printable ASCII character but a digit or `.` is a symbol.

mod sample;
#[cfg(test)]
mod tests;

use advent_grid::Grid;
use advent_puzzle::prelude::*;
use itertools::Itertools;

/// The drawing, and the numbers in it.
pub struct Schematic {
    cells: Grid<u8>,
    numbers: Vec<Label>,
}

struct Label {
    value: u32,
    row: usize,
    columns: std::ops::Range<usize>,
}

impl Schematic {
    /// The symbols that touch a number, each with its row and column.
    fn symbols_around(&self, label: &Label) -> impl Iterator<Item = (u8, [usize; 2])> {
        let widen = |start: usize, end: usize, size| start.saturating_sub(1)..(end + 1).min(size);
        let columns = widen(label.columns.start, label.columns.end, self.cells.width());
        widen(label.row, label.row + 1, self.cells.height())
            .flat_map(move |y| columns.clone().map(move |x| (self.cells.row(y)[x], [y, x])))
            .filter(|&(cell, _)| is_symbol(cell))
    }
}

fn is_symbol(cell: u8) -> bool {
    cell != b'.' && !cell.is_ascii_digit()
}

/// Reads a rectangle of digits, dots and symbols.
#[aoc_generator(day3)]
pub fn parse(input: &str) -> Result<Schematic> {
    let printable = |byte: u8| byte.is_ascii_graphic().then_some(byte);
    let cells = parse_all(Grid::parser("a digit, `.` or a symbol", printable), input)?;
    let mut numbers = Vec::new();
    for (row, line) in input.lines().enumerate() {
        let mut rest = line;
        while let Some(gap) = rest.bytes().position(|byte| byte.is_ascii_digit()) {
            let start = line.len() - rest.len() + gap;
            let too_large =
                |_| Error::new("this number does not fit in 32 bits").at(row + 1, start + 1);
            let value;
            (rest, value) = number(&line[start..]).map_err(too_large)?;
            numbers.push(Label { value, row, columns: start..line.len() - rest.len() });
        }
    }
    Ok(Schematic { cells, numbers })
}

/// The sum of the numbers that touch a symbol.
#[aoc(day3, part1)]
pub fn part1(schematic: &Schematic) -> u64 {
    let is_part = |label: &&Label| schematic.symbols_around(label).next().is_some();
    schematic.numbers.iter().filter(is_part).map(|label| u64::from(label.value)).sum()
}

/// The sum of the products at the stars that touch exactly two numbers.
#[aoc(day3, part2)]
pub fn part2(schematic: &Schematic) -> u128 {
    let mut touches = Vec::new();
    for label in &schematic.numbers {
        let stars = schematic.symbols_around(label).filter(|&(symbol, _)| symbol == b'*');
        stars.for_each(|(_, place)| touches.push((place, label.value)));
    }
    touches.sort_unstable_by_key(|&(place, _)| place);
    let gears = touches.chunk_by(|a, b| a.0 == b.0).filter_map(|star| star.iter().collect_tuple());
    gears.map(|(a, b)| u128::from(a.1) * u128::from(b.1)).sum()
}

day!(
    2023, 3, "Gear Ratios",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
