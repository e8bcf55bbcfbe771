//! The grids that most puzzles draw. [`Grid::parser`] reads any other.

use advent_grid::{Grid, Point};
use nom::Parser;

use super::{Parsed, TextParser};
use crate::{Error, Result};

/// Rows of `#`, which is `true`, and `.`.
///
/// ```
/// use advent_puzzle::prelude::*;
///
/// assert_eq!(parse_all(bool_grid, "#.\n..")?.cells(), [true, false, false, false]);
/// # Ok::<(), Error>(())
/// ```
pub fn bool_grid(input: &str) -> Parsed<'_, Grid<bool>> {
    let cell = |byte| matches!(byte, b'#' | b'.').then_some(byte == b'#');
    Grid::parser("`#` or `.`", cell).parse(input)
}

/// Rows of digits, as the numbers 0 to 9.
///
/// ```
/// use advent_puzzle::prelude::*;
///
/// assert_eq!(parse_all(digit_grid, "12\n90")?.cells(), [1, 2, 9, 0]);
/// # Ok::<(), Error>(())
/// ```
pub fn digit_grid(input: &str) -> Parsed<'_, Grid<u8>> {
    let digit = |byte: u8| byte.is_ascii_digit().then_some(byte.wrapping_sub(b'0'));
    Grid::parser("a digit", digit).parse(input)
}

/// Rows of the characters in `symbols`, kept as bytes. `what` names them in errors.
///
/// ```
/// use advent_puzzle::prelude::*;
///
/// let maze = || byte_grid("`#`, `.` or `S`", b"#.S");
/// assert_eq!(parse_all(maze(), "#S\n..")?.cells(), b"#S..");
/// assert!(parse_all(maze(), "#E").is_err());
/// # Ok::<(), Error>(())
/// ```
#[inline]
pub fn byte_grid<'a, const N: usize>(
    what: &'static str,
    symbols: &[u8; N],
) -> impl TextParser<'a, Grid<u8>> + use<'a, N> {
    let symbols = *symbols;
    // With no early exit, a row is checked in vector registers.
    let is_symbol =
        move |byte| symbols.iter().fold(false, |found, &symbol| found | (symbol == byte));
    Grid::parser(what, move |byte| is_symbol(byte).then_some(byte))
}

/// Where the one `symbol` stands, such as a start, on a map that begins the input.
///
/// ```
/// use advent_puzzle::prelude::*;
///
/// let map = parse_all(byte_grid("a tile", b".SE"), ".E\nSE")?;
/// assert_eq!(only_cell(&map, b'S')?, advent_grid::Point::new(0, 1));
/// let error = only_cell(&map, b'E').unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 2: the map has a second `E`");
/// # Ok::<(), Error>(())
/// ```
pub fn only_cell(map: &Grid<u8>, symbol: u8) -> Result<Point> {
    let rows = map.rows().enumerate().filter(|(_, row)| row.contains(&symbol));
    let mut places = rows.flat_map(|(y, row)| {
        (0..row.len()).filter(move |&x| row[x] == symbol).map(move |x| (x, y))
    });
    let symbol = char::from(symbol);
    match (places.next(), places.next()) {
        (Some((x, y)), None) => Ok(Point::new(x as i64, y as i64)),
        (_, Some((x, y))) => {
            Err(Error::new(format!("the map has a second `{symbol}`")).at(y + 1, x + 1))
        }
        (None, _) => Err(Error::new(format!("the map has no `{symbol}`"))),
    }
}
