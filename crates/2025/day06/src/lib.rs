//! # [Trash Compactor](https://adventofcode.com/2025/day/6)
//!
//! Sums and products stand side by side on a sheet. Add up their results, reading the numbers first
//! along the rows and then down the columns.
//!
//! **A problem is a run of columns that are not blank, and each part reads the same block of digits
//! along a different axis.** Short lines are filled out with spaces first.
//!
//! Techniques: parsing, grids.
//!
//! Limits: up to 100 rows. Numbers fit 64 bits, and results 128.

mod sample;
#[cfg(test)]
mod tests;

use std::ops::Range;

use advent_puzzle::prelude::*;
use itertools::Itertools;

const MOST_ROWS: usize = 100;

/// The rows of digits and spaces, all of one length, and the problems on them.
pub struct Sheet {
    rows: Vec<Vec<u8>>,
    problems: Vec<Problem>,
}

struct Problem {
    columns: Range<usize>,
    is_product: bool,
}

impl Problem {
    /// `None` if it overflows. A row or column with no digits has no number.
    fn result<'a>(
        &self,
        numbers: impl Iterator<Item = impl Iterator<Item = &'a u8>>,
    ) -> Option<u128> {
        let mut result = u128::from(self.is_product);
        for cells in numbers {
            let (mut number, mut is_blank) = (0_u64, true);
            for &cell in cells {
                // A space leaves the number as it is.
                let (shift, digit) = if cell == b' ' { (1, 0) } else { (10, cell - b'0') };
                number = number.checked_mul(shift)?.checked_add(digit.into())?;
                is_blank &= cell == b' ';
            }
            result = match self.is_product {
                _ if is_blank => result,
                true => result.checked_mul(number.into())?,
                false => result.checked_add(number.into())?,
            };
        }
        Some(result)
    }
}

impl Sheet {
    fn total(&self, result: impl Fn(&Problem) -> Option<u128>) -> Result<u128> {
        self.problems.iter().try_fold(0_u128, |total, problem| {
            let too_large =
                || Error::new("this problem overflows").at(1, problem.columns.start + 1);
            result(problem).and_then(|result| total.checked_add(result)).ok_or_else(too_large)
        })
    }
}

/// Fills the lines out with spaces to one length, and checks that only the last has operators.
fn padded(lines: &[&str]) -> Result<Vec<Vec<u8>>> {
    let width = lines.iter().map(|line| line.len()).max().unwrap_or(0);
    let pad = |(text, line): (&&str, usize)| {
        let is_last = line == lines.len();
        let is_misplaced = |cell: u8| (cell != b' ') & (cell.is_ascii_digit() == is_last);
        if let Some(x) = text.bytes().position(is_misplaced) {
            return Err(Error::new("digits stand above a last row of operators").at(line, x + 1));
        }
        let mut row = text.as_bytes().to_vec();
        row.resize(width, b' ');
        Ok(row)
    };
    lines.iter().zip(1..).map(pad).collect()
}

/// The runs of columns that are not blank from top to bottom.
fn blocks(rows: &[Vec<u8>]) -> Vec<Range<usize>> {
    let mut is_used = vec![false; rows[0].len()];
    for row in rows {
        is_used.iter_mut().zip(row).for_each(|(is_used, &cell)| *is_used |= cell != b' ');
    }
    let (mut blocks, mut start) = (Vec::new(), 0);
    for run in is_used.chunk_by(|a, b| a == b) {
        if run[0] {
            blocks.push(start..start + run.len());
        }
        start += run.len();
    }
    blocks
}

fn problem(rows: &[Vec<u8>], operators: &[u8], columns: Range<usize>) -> Result<Problem> {
    let fault = |cause| Error::new(cause).at(rows.len() + 1, columns.start + 1);
    let signs = operators[columns.clone()].iter().filter(|&&cell| cell != b' ');
    let sign = signs.exactly_one().map_err(|_| fault("a problem needs one operator"))?;
    let is_number = |row: &Vec<u8>| {
        let digits = row[columns.clone()].trim_ascii();
        !digits.is_empty() && !digits.iter().any(u8::is_ascii_whitespace)
    };
    if !rows.iter().all(is_number) {
        return Err(fault("a problem needs one number in each row"));
    }
    Ok(Problem { columns, is_product: *sign == b'*' })
}

/// Reads rows of numbers, and a last row of operators.
#[aoc_generator(day6)]
pub fn parse(input: &str) -> Result<Sheet> {
    let symbol = |byte| matches!(byte, b'0'..=b'9' | b' ' | b'+' | b'*');
    let lines = parse_all(lines(run_of("a digit, a space, `+` or `*`", symbol)), input)?;
    ensure!((2..=MOST_ROWS).contains(&lines.len()), "a sheet has from 2 to {MOST_ROWS} rows");
    let mut rows = padded(&lines)?;
    let blocks = blocks(&rows);
    let operators = rows.pop().unwrap_or_default();
    let problems =
        blocks.into_iter().map(|block| problem(&rows, &operators, block)).try_collect()?;
    Ok(Sheet { rows, problems })
}

/// The total, with a number in each row.
#[aoc(day6, part1)]
pub fn part1(sheet: &Sheet) -> Result<u128> {
    sheet.total(|it| it.result(sheet.rows.iter().map(|row| row[it.columns.clone()].iter())))
}

/// The total, with a number in each column.
#[aoc(day6, part2)]
pub fn part2(sheet: &Sheet) -> Result<u128> {
    sheet.total(|it| {
        it.result(it.columns.clone().map(|x| sheet.rows.iter().map(move |row| &row[x])))
    })
}

day!(
    2025, 6, "Trash Compactor",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
);
