//! Bit grids from text and back.

use std::fmt;

use advent_grid::{Grid, Point, SyntaxError};
use advent_kernels::simd::{self, SimdBase, SimdMask, dispatch, u8x64};
use nom::Parser;
use nom::combinator::fail;
use nom::error::context;

use super::{BitGrid, STRIP};

/// Padding makes a very long, thin grid many times larger than its text.
const MAX_SIDE: usize = 65_536;
const SIZE_LIMIT: &str = "a grid of at most 65536 rows and columns";

impl BitGrid {
    /// A nom parser of equally long rows, up to a blank line or the end, and at most 65,536 each
    /// way. It gives a grid for each of `marks`. The only other character allowed is `blank`, and
    /// `what` names them all in errors.
    #[inline]
    pub fn parser<'a, E: SyntaxError<'a>, const N: usize>(
        what: &'static str,
        marks: [u8; N],
        blank: u8,
    ) -> impl Parser<&'a str, Output = [Self; N], Error = E> {
        let cell = move |byte: u8| {
            marks.iter().fold(byte == blank, |known, &mark| known | (byte == mark)).then_some(byte)
        };
        move |input: &'a str| {
            let (rest, text) = Grid::parser(what, cell).parse_complete(input)?;
            if text.width().max(text.height()) > MAX_SIDE {
                return context(SIZE_LIMIT, fail()).parse_complete(input);
            }
            Ok((rest, marks.map(|mark| Self::marked(&text, mark))))
        }
    }

    fn marked(text: &Grid<u8>, mark: u8) -> Self {
        let mut grid = Self::empty(text.width(), text.height());
        dispatch!(simd::level(), simd => {
            for strip in 0..grid.layout.strips() {
                let columns = grid.layout.columns(strip);
                for (row, word) in grid.strip_mut(strip)[..text.height()].iter_mut().enumerate() {
                    let rest = &text.cells()[row * text.width() + strip * STRIP..];
                    *word = columns & match rest.get(..STRIP) {
                        Some(bytes) => u8x64::from_slice(simd, bytes).simd_eq(mark).to_bitmask(),
                        None => rest.iter().rfold(0, |bits, &byte| bits << 1 | u64::from(byte == mark)),
                    };
                }
            }
        });
        grid
    }
}

/// Rows of `#` and `.`, with no final newline.
impl fmt::Display for BitGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |point: Point| if self.get(point) { '#' } else { '.' };
        fmt::Display::fmt(&Grid::from_fn(self.layout.width, self.layout.height, symbol), f)
    }
}

impl fmt::Debug for BitGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} x {}\n{self}", self.layout.width, self.layout.height)
    }
}
