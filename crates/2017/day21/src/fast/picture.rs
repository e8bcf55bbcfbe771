//! What one 3 × 3 square grows into, with a bit for each pixel.

use advent_puzzle::Result;

use crate::square::Square;

/// A picture of up to 9 × 9 pixels.
#[derive(Clone, Copy, Debug)]
pub struct Picture {
    side: usize,
    rows: [u16; 9],
}

impl Picture {
    pub fn lit(self) -> u32 {
        self.rows.iter().map(|row| row.count_ones()).sum()
    }

    /// The square in this column and row, when the picture is cut into squares of this side.
    pub fn square(&self, side: usize, column: usize, row: usize) -> Square {
        let part = |y: usize| self.rows[row * side + y] >> (column * side) & ((1 << side) - 1);
        Square { side, pixels: (0..side).fold(0, |pixels, y| pixels | part(y) << (y * side)) }
    }

    /// The picture after one round.
    pub fn enhanced(&self, replace: impl Fn(Square) -> Result<Square>) -> Result<Self> {
        let (cut, across) =
            if self.side.is_multiple_of(2) { (2, self.side / 2) } else { (3, self.side / 3) };
        let mut larger = Self { side: self.side + across, rows: [0; 9] };
        for row in 0..across {
            for column in 0..across {
                larger.paint(replace(self.square(cut, column, row))?, column, row);
            }
        }
        Ok(larger)
    }

    fn paint(&mut self, square: Square, column: usize, row: usize) {
        for y in 0..square.side {
            self.rows[row * square.side + y] |= square.row(y) << (column * square.side);
        }
    }
}

impl From<Square> for Picture {
    fn from(square: Square) -> Self {
        let mut picture = Self { side: square.side, rows: [0; 9] };
        picture.paint(square, 0, 0);
        picture
    }
}
