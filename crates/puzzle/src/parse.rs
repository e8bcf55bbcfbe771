//! nom parsers that days share, with errors that say what was expected and where.
//!
//! They mix freely with nom's own. Prefer [`literal`] to nom's `tag`, which cannot say what it
//! wanted, and name a choice with nom's `context`. Run a parser with `.parse(input)`.
//!
//! ```
//! use advent_puzzle::prelude::*;
//! use nom::sequence::separated_pair;
//!
//! let range = || separated_pair(number::<u8>, literal(" to "), number::<u8>);
//! assert_eq!(parse_all(lines(range()), "1 to 3\n4 to 9"), Ok(vec![(1, 3), (4, 9)]));
//!
//! let error = parse_all(lines(range()), "1 to 3\n4 to x").unwrap_err();
//! assert_eq!(error.to_string(), "line 2, column 6: expected a number, found `x`");
//! ```

mod bits;
mod grids;
mod lists;
mod mismatch;
mod numbers;
#[cfg(test)]
mod tests;
mod text;

pub use bits::bit_row;
pub use grids::{bool_grid, byte_grid, digit_grid, only_cell};
pub use lists::{for_each_line, lines, paragraphs, separated};
use mismatch::Expected;
pub use mismatch::{Mismatch, reject};
use nom::Parser;
pub use numbers::{Number, integers, number, number_in, number_range};
pub use text::{blank_line, literal, newline, one_byte, run_of, word};

use crate::Result;

/// What a parser of a day's text returns.
pub type Parsed<'a, T> = nom::IResult<&'a str, T, Mismatch<'a>>;

/// Any nom parser of a day's text that gives a `T`.
pub trait TextParser<'a, T>: Parser<&'a str, Output = T, Error = Mismatch<'a>> {}

impl<'a, T, P: Parser<&'a str, Output = T, Error = Mismatch<'a>>> TextParser<'a, T> for P {}

/// Runs `parser` on the whole of `input`. Only newlines may be left over.
#[inline]
pub fn parse_all<'a, T>(mut parser: impl TextParser<'a, T>, input: &'a str) -> Result<T> {
    let (rest, value) = parser.parse_complete(input).map_err(|failure| match failure {
        nom::Err::Error(found) | nom::Err::Failure(found) => found.locate(input),
        nom::Err::Incomplete(_) => {
            Mismatch::new(&input[input.len()..], Expected::Unknown).locate(input)
        }
    })?;
    match rest.trim_start_matches('\n') {
        "" => Ok(value),
        extra => Err(Mismatch::new(extra, Expected::Thing("the end of the input")).locate(input)),
    }
}
