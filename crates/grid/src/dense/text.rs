//! Grids from text and back.

use std::fmt;

use nom::Parser;

use super::Grid;
use crate::syntax::{SyntaxError, expected};

impl<T: Clone> Grid<T> {
    /// A nom parser of equally long rows, up to a blank line or the end. `cell` reads one ASCII
    /// character, and `what` names the valid ones in errors.
    ///
    /// ```
    /// use advent_grid::Grid;
    /// use nom::Parser;
    ///
    /// let mut heights = Grid::parser::<()>("a digit", |byte| char::from(byte).to_digit(10));
    /// let (_, grid) = heights.parse("123\n456").unwrap();
    /// assert_eq!((grid.width(), grid.height()), (3, 2));
    /// assert!(heights.parse("123\n45").is_err());
    /// ```
    #[inline]
    pub fn parser<'a, E: SyntaxError<'a>>(
        what: &'static str,
        cell: impl Fn(u8) -> Option<T>,
    ) -> impl Parser<&'a str, Output = Self, Error = E> {
        let cell = move |byte: u8| cell(byte).filter(|_| byte.is_ascii());
        move |mut input: &'a str| {
            let filler =
                input.bytes().next().and_then(&cell).ok_or_else(|| expected(what, input))?;
            let width = input.find('\n').unwrap_or(input.len());
            let mut cells = Vec::with_capacity(input.len().min(width.saturating_mul(width)));
            loop {
                // Checking and converting apart, with no early exit, lets both loops vectorise.
                let is_valid = |row: &&[u8]| {
                    row.iter()
                        .fold(true, |valid, &byte| valid & (byte != b'\n') & cell(byte).is_some())
                };
                let Some(row) = input.as_bytes().get(..width).filter(is_valid) else {
                    let fault =
                        input.bytes().position(|byte| byte == b'\n' || cell(byte).is_none());
                    let rest = &input[fault.unwrap_or(input.len())..];
                    let is_short = rest.is_empty() || rest.starts_with('\n');
                    return Err(expected(
                        if is_short { "a row as long as the first" } else { what },
                        rest,
                    ));
                };
                cells.extend(row.iter().map(|&byte| cell(byte).unwrap_or_else(|| filler.clone())));
                let rest = &input[width..];
                match rest.as_bytes() {
                    [] | [b'\n'] | [b'\n', b'\n', ..] => {
                        return Ok((rest, Self { width, height: cells.len() / width, cells }));
                    }
                    [b'\n', ..] => input = &rest[1..],
                    _ => return Err(expected("the row to end where the first does", rest)),
                }
            }
        }
    }
}

/// Rows of cells with nothing between them, and no final newline.
impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (y, row) in self.rows().enumerate() {
            if y > 0 {
                f.write_str("\n")?;
            }
            row.iter().try_for_each(|cell| cell.fmt(f))?;
        }
        Ok(())
    }
}
