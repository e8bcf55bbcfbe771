//! The small squares that the rules speak of, with a bit for each pixel.

use std::fmt;

use advent_grid::{Grid, Point, Symmetry};
use advent_puzzle::prelude::*;

/// One side of a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub side: usize,
    /// In reading order, from the lowest bit.
    pub pixels: u16,
}

static LEAST_OF_2: [u16; 1 << 4] = least_forms(2);
static LEAST_OF_3: [u16; 1 << 9] = least_forms(3);

/// For each square with this side, the least of its eight turned and flipped forms.
const fn least_forms<const SQUARES: usize>(side: usize) -> [u16; SQUARES] {
    let mut least = [u16::MAX; SQUARES];
    let mut case = 0;
    while case < 8 * SQUARES {
        let (pixels, symmetry) = (case / 8, Symmetry::ALL[case % 8]);
        let (mut form, mut pixel) = (0, 0);
        while pixel < side * side {
            let from = Point::new((pixel % side) as i64, (pixel / side) as i64);
            let to = symmetry.apply(from, side, side);
            form |= (pixels as u16 >> pixel & 1) << (to.y * side as i64 + to.x);
            pixel += 1;
        }
        if form < least[pixels] {
            least[pixels] = form;
        }
        case += 1;
    }
    least
}

/// The points of a square with this side, in reading order.
pub fn points(side: usize) -> impl Iterator<Item = Point> {
    Grid::filled(side, side, ()).points()
}

impl Square {
    pub const KINDS: usize = LEAST_OF_2.len() + LEAST_OF_3.len();

    /// A number that a 2 × 2 or 3 × 3 square shares with its turned and flipped forms alone.
    pub fn kind(self) -> usize {
        match self.side {
            2 => LEAST_OF_2[usize::from(self.pixels)].into(),
            _ => LEAST_OF_2.len() + usize::from(LEAST_OF_3[usize::from(self.pixels)]),
        }
    }

    /// Reads rows of pixels with `/` between them.
    pub fn parse<const SIDE: usize>(mut input: &str) -> Parsed<'_, Self> {
        let is_lit = |byte| matches!(byte, b'#' | b'.').then_some(byte == b'#');
        let mut pixels = 0;
        for place in 0..SIDE * SIDE {
            if place > 0 && place % SIDE == 0 {
                (input, _) = literal("/").parse(input)?;
            }
            let lit;
            (input, lit) = one_byte("`#` or `.`", is_lit).parse(input)?;
            pixels |= u16::from(lit) << place;
        }
        Ok((input, Self { side: SIDE, pixels }))
    }

    /// The square of `art` that has this side and this top left corner.
    pub fn cut(art: &Grid<bool>, corner: Point, side: usize) -> Self {
        let bits = points(side).map(|pixel| u16::from(art[corner + pixel]));
        Self { side, pixels: bits.zip(0..).map(|(bit, place)| bit << place).sum() }
    }

    pub fn is_lit(self, Point { x, y }: Point) -> bool {
        self.row(y as usize) >> x & 1 == 1
    }

    pub fn row(self, y: usize) -> u16 {
        self.pixels >> (y * self.side) & ((1 << self.side) - 1)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pixel = |x: usize, y| if self.row(y) >> x & 1 == 1 { '#' } else { '.' };
        let row = |y| (0..self.side).map(|x| pixel(x, y)).collect::<String>();
        f.write_str(&(0..self.side).map(row).collect::<Vec<_>>().join("/"))
    }
}
