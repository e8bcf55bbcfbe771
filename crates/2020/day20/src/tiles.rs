//! Square tiles as rows of bits, their eight orientations, and their parser.

use advent_kernels::simd::{self, *};
use advent_puzzle::prelude::*;
use itertools::Itertools;

const SIDES: std::ops::RangeInclusive<usize> = 3..=64;
const BLOCK_ROWS: usize = 8;

/// Tiles of one size.
pub struct Tiles {
    pub ids: Vec<u32>,
    pub side: usize,
    /// The rows of one tile after another, with the leftmost cell in the lowest bit. A blank
    /// block follows the last.
    rows: Vec<u64>,
}

/// A tile's index times 8, plus bits for how it lies. It is transposed first, then flipped.
#[derive(Clone, Copy)]
pub struct Placed(pub usize);

impl Placed {
    const FLIP_X: usize = 1;
    const FLIP_Y: usize = 2;
    const TRANSPOSE: usize = 4;

    pub fn tile(self) -> usize {
        self.0 / 8
    }

    fn has(self, bit: usize) -> bool {
        self.0 & bit != 0
    }

    /// With its bottom at the top.
    pub fn flipped_y(self) -> Self {
        Self(self.0 ^ Self::FLIP_Y)
    }

    /// With its left side at the top, and the other way round.
    pub fn transposed(self) -> Self {
        let differ = self.has(Self::FLIP_X) != self.has(Self::FLIP_Y);
        Self(self.0 ^ Self::TRANSPOSE ^ (usize::from(differ) * (Self::FLIP_X | Self::FLIP_Y)))
    }
}

impl Tiles {
    /// Row `y` of a tile as it lies.
    #[inline(always)]
    pub fn row<S: Simd>(&self, simd: S, placed: Placed, y: usize) -> u64 {
        let rows = &self.rows[placed.tile() * self.side..];
        let y = if placed.has(Placed::FLIP_Y) { self.side - 1 - y } else { y };
        let cells = if placed.has(Placed::TRANSPOSE) {
            let mut column = 0;
            for first in (0..self.side).step_by(BLOCK_ROWS) {
                let block = u64x8::from_slice(simd, &rows[first..][..BLOCK_ROWS]);
                column |= (block & (1 << y)).simd_gt(0).to_bitmask() << first;
            }
            column & u64::MAX >> (64 - self.side)
        } else {
            rows[y]
        };
        if placed.has(Placed::FLIP_X) { self.reversed(cells) } else { cells }
    }

    #[inline(always)]
    fn reversed(&self, cells: u64) -> u64 {
        cells.reverse_bits() >> (64 - self.side)
    }

    /// The top border of every tile in every orientation, in the order of [`Placed`].
    pub fn tops(&self) -> Vec<u64> {
        dispatch!(simd::level(), simd => self.list_tops(simd))
    }

    #[inline(always)]
    fn list_tops<S: Simd>(&self, simd: S) -> Vec<u64> {
        let mut tops = Vec::with_capacity(8 * self.ids.len());
        for first in (0..8 * self.ids.len()).step_by(8) {
            for orientation in [0, 2, 4, 6] {
                let top = self.row(simd, Placed(first | orientation), 0);
                tops.extend([top, self.reversed(top)]);
            }
        }
        tops
    }
}

fn heading(input: &str) -> Parsed<'_, u32> {
    (literal("Tile "), number, literal(":"), newline).map(|(_, id, ..)| id).parse(input)
}

/// Tiles as large as the first, with different ids.
pub fn tiles(input: &str) -> Parsed<'_, Tiles> {
    let (first_row, _) = heading(input)?;
    let side = first_row.chars().take_while(|&cell| cell != '\n').count();
    if !SIDES.contains(&side) {
        let (least, most) = SIDES.into_inner();
        return Err(reject(first_row, format!("a tile must be {least} to {most} cells wide")));
    }
    let mut rows = Vec::with_capacity(input.len() / side);
    let tile = |start| {
        let (cells, id) = heading(start)?;
        let before = rows.len();
        let (rest, ()) = for_each_line(bit_row("`#` or `.`", side, *b".#"), |row| rows.push(row))
            .parse(cells)?;
        match rows.len() - before {
            height if height == side => Ok((rest, (id, start))),
            height => Err(reject(start, format!("expected a tile of {side} rows, found {height}"))),
        }
    };
    let (rest, headings) = paragraphs(tile).parse(input)?;
    let ids = headings.iter().map(|&(id, _)| id).collect_vec();
    if let Some((id, _)) =
        ids.iter().copied().sorted_unstable().tuple_windows().find(|(a, b)| a == b)
    {
        let again =
            headings.iter().rfind(|heading| heading.0 == id).map_or(input, |heading| heading.1);
        return Err(reject(again, format!("there is already a tile {id}")));
    }
    rows.extend([0; BLOCK_ROWS]);
    Ok((rest, Tiles { ids, side, rows }))
}
