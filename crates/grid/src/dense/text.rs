//! Grids from text and back.

use std::fmt;
use std::str::FromStr;

use nom::Parser;

use super::Grid;
use crate::Point;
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

impl Grid<u8> {
    /// The grid with its bytes as characters. `Display` prints them as numbers, as a grid of digits
    /// needs.
    ///
    /// ```
    /// let grid: advent_grid::Grid<u8> = "#.\n.#\n".parse()?;
    /// assert_eq!(grid.text(), "#.\n.#");
    /// # Ok::<(), advent_grid::NotAGrid>(())
    /// ```
    pub fn text(&self) -> String {
        self.map(|&byte| char::from(byte)).to_string()
    }
}

/// Why some text is not a grid, and where. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NotAGrid {
    /// The line.
    pub line: usize,
    /// The column.
    pub column: usize,
    /// What should have been there.
    pub expected: &'static str,
}

impl fmt::Display for NotAGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: expected {}", self.line, self.column, self.expected)
    }
}

impl std::error::Error for NotAGrid {}

/// Equally long lines of any characters. Blank lines at the end are passed over.
impl FromStr for Grid<char> {
    type Err = NotAGrid;

    fn from_str(text: &str) -> Result<Self, NotAGrid> {
        let rows = text.trim_end_matches(['\r', '\n']).lines();
        let width = rows.clone().next().map_or(0, |row| row.chars().count());
        let mut cells = Vec::with_capacity(text.len());
        for (line, row) in (1..).zip(rows) {
            cells.extend(row.chars());
            if cells.len() != line * width {
                let column = row.chars().count().min(width) + 1;
                return Err(NotAGrid { line, column, expected: "a row as long as the first" });
            }
        }
        Self::from_cells(width, cells).ok_or(NotAGrid { line: 1, column: 1, expected: "a grid" })
    }
}

/// Equally long lines of ASCII characters.
impl FromStr for Grid<u8> {
    type Err = NotAGrid;

    fn from_str(text: &str) -> Result<Self, NotAGrid> {
        let grid: Grid<char> = text.parse()?;
        if let Some(Point { x, y }) = grid.find(|cell| !cell.is_ascii()) {
            let (line, column) = (y as usize + 1, x as usize + 1);
            return Err(NotAGrid { line, column, expected: "an ASCII character" });
        }
        Ok(grid.map(|&cell| cell as u8))
    }
}
