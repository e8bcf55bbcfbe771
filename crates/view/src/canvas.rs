//! A rectangle of pixels, each an index into the inks.

use advent_grid::Point;
use font8x8::legacy::BASIC_LEGACY;

use crate::extent::Rect;
use crate::palette::PAGE;

/// The side of a letter, in pixels.
pub const LETTER: i64 = 8;

pub struct Canvas {
    pub size: Point,
    pub pixels: Vec<u8>,
}

impl Canvas {
    pub fn new(size: Point) -> Self {
        Self { size, pixels: vec![PAGE; (size.x * size.y) as usize] }
    }

    pub fn area(&self) -> Rect {
        Rect::new(Point::ORIGIN, self.size)
    }

    /// Fills as much of `rect` as is on the canvas.
    #[inline]
    pub fn fill(&mut self, rect: Rect, ink: u8) {
        let rect = rect.overlap(self.area());
        if rect.is_empty() {
            return;
        }
        for y in rect.start.y..rect.end.y {
            let row = y * self.size.x;
            self.pixels[(row + rect.start.x) as usize..(row + rect.end.x) as usize].fill(ink);
        }
    }

    /// Writes a line of text with its top left corner at `corner`, enlarged `times`.
    pub fn write(&mut self, text: &str, corner: Point, times: i64, ink: u8) {
        for (column, letter) in (0..).zip(ascii(text)) {
            let glyph = BASIC_LEGACY[letter as usize];
            for dot in Rect::new(Point::ORIGIN, Point::new(LETTER, LETTER)).points() {
                if glyph[dot.y as usize] >> dot.x & 1 == 1 {
                    let at = corner + (dot + Point::new(column * LETTER, 0)) * times;
                    self.fill(Rect::new(at, Point::new(times, times)), ink);
                }
            }
        }
    }
}

/// Text in characters that the font has, and that take one column of a terminal.
pub fn ascii(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|letter| if (' '..='~').contains(&letter) { letter } else { '?' })
}
