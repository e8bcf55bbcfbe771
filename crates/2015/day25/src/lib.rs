//! # [Let It Snow](https://adventofcode.com/2015/day/25)
//!
//! Codes fill an endless table along its diagonals, each a fixed multiple of the last, modulo a
//! prime. Find the code at a given row and column.
//!
//! **Triangular numbers give the cell's place in the order, and one modular power gives its code.**
//!
//! Techniques: modular arithmetic, closed form.
//!
//! Limits: the row and the column are at most a billion.

mod sample;
#[cfg(test)]
mod tests;

use advent_algo::number::{mod_mul, mod_pow};
use advent_puzzle::prelude::*;

const FIRST_CODE: u64 = 20_151_125;
const MULTIPLIER: u64 = 252_533;
const MODULUS: u64 = 33_554_393;
const FURTHEST: u64 = 1_000_000_000;

/// A place in the table, counted from 1.
pub struct Cell {
    row: u64,
    column: u64,
}

/// Reads the machine's message.
#[aoc_generator(day25)]
pub fn parse(input: &str) -> Result<Cell> {
    let advice = (
        literal("To continue, please consult the code grid in the manual."),
        run_of("a space", |byte| byte == b' '),
    );
    let place = || number_in(1..=FURTHEST);
    let request = (literal("Enter the code at row "), place(), literal(", column "), place());
    let (_, (_, row, _, column), _) = parse_all((advice, request, literal(".")), input)?;
    Ok(Cell { row, column })
}

/// The code in that cell.
#[aoc(day25, part1)]
pub fn part1(&Cell { row, column }: &Cell) -> u64 {
    let whole_diagonals = row + column - 2;
    let earlier_codes = whole_diagonals * (whole_diagonals + 1) / 2 + column - 1;
    mod_mul(FIRST_CODE, mod_pow(MULTIPLIER, earlier_codes, MODULUS), MODULUS)
}

day!(2015, 25, "Let It Snow", lesson: include_str!("../README.md"), small: sample::small);
