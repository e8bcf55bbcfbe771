//! Capital letters drawn in dots, as some puzzles give their answers.

use std::fmt;

use crate::{Bounds, Grid, Point};

/// The widest picture that is read.
const MOST_COLUMNS: u64 = 10_000;
/// An error shows a picture whole up to this area, so that its reader can make out the answer.
const MOST_SHOWN: u64 = MOST_COLUMNS * SHOWN_ROWS;
/// How much of a larger one it shows.
const SHOWN_COLUMNS: u64 = 120;
const SHOWN_ROWS: u64 = 24;

/// The letters that puzzles are known to use, at one height.
struct Font {
    letters: &'static str,
    /// The columns from one letter's start to the next one's.
    pitch: usize,
    /// The letters side by side, with a space between them.
    rows: &'static [&'static str],
}

const SMALL: Font = Font {
    letters: "ABCEFGHIJKLOPRSUYZ",
    pitch: 5,
    rows: &[
        ".##. ###. .##. #### #### .##. #..# ### ..## #..# #... .##. ###. ###. .### #..# #...# ####",
        "#..# #..# #..# #... #... #..# #..# .#. ...# #.#. #... #..# #..# #..# #... #..# #...# ...#",
        "#..# ###. #... ###. ###. #... #### .#. ...# ##.. #... #..# #..# #..# #... #..# .#.#. ..#.",
        "#### #..# #... #... #... #.## #..# .#. ...# #.#. #... #..# ###. ###. .##. #..# ..#.. .#..",
        "#..# #..# #..# #... #... #..# #..# .#. #..# #.#. #... #..# #... #.#. ...# #..# ..#.. #...",
        "#..# ###. .##. #### #... .### #..# ### .##. #..# #### .##. #... #..# ###. .##. ..#.. ####",
    ],
};

/// No real answer has this height, but a puzzle's example does.
#[rustfmt::skip]
const MEDIUM: Font = Font {
    letters: "IH",
    pitch: 7,
    rows: &[
        "### #...#",
        ".#. #...#",
        ".#. #...#",
        ".#. #####",
        ".#. #...#",
        ".#. #...#",
        ".#. #...#",
        "### #...#",
    ],
};

#[rustfmt::skip]
const LARGE: Font = Font {
    letters: "ABCEFGHJKLNPRXZ",
    pitch: 8,
    rows: &[
        "..##.. #####. .####. ###### ###### .####. #....# ...### #....# #..... #....# #####. #####. #....# ######",
        ".#..#. #....# #....# #..... #..... #....# #....# ....#. #...#. #..... ##...# #....# #....# #....# .....#",
        "#....# #....# #..... #..... #..... #..... #....# ....#. #..#.. #..... ##...# #....# #....# .#..#. .....#",
        "#....# #....# #..... #..... #..... #..... #....# ....#. #.#... #..... #.#..# #....# #....# .#..#. ....#.",
        "#....# #####. #..... #####. #####. #..... ###### ....#. ##.... #..... #.#..# #####. #####. ..##.. ...#..",
        "###### #....# #..... #..... #..... #..### #....# ....#. ##.... #..... #..#.# #..... #..#.. ..##.. ..#...",
        "#....# #....# #..... #..... #..... #....# #....# ....#. #.#... #..... #..#.# #..... #...#. .#..#. .#....",
        "#....# #....# #..... #..... #..... #....# #....# #...#. #..#.. #..... #...## #..... #...#. .#..#. #.....",
        "#....# #....# #....# #..... #..... #...## #....# #...#. #...#. #..... #...## #..... #....# #....# #.....",
        "#....# #####. .####. ###### #..... .###.# #....# .###.. #....# ###### #....# #..... #....# #....# ######",
    ],
};

const FONTS: [Font; 3] = [SMALL, MEDIUM, LARGE];

/// The dots of one column, with the top row in the lowest bit.
type Column = u16;

impl Font {
    fn glyphs(&self) -> Vec<(char, Vec<Column>)> {
        let column = |x: usize| {
            self.rows
                .iter()
                .rev()
                .fold(0, |dots, row| dots << 1 | Column::from(row.as_bytes()[x] == b'#'))
        };
        let columns: Vec<Column> = (0..self.rows[0].len()).map(column).collect();
        self.letters.chars().zip(columns.split(|&dots| dots == 0).map(Vec::from)).collect()
    }

    /// The text, or the first column at which no letter fits.
    fn read(&self, columns: &[Column]) -> Result<String, usize> {
        let (glyphs, mut text, mut x) = (self.glyphs(), String::new(), 0);
        while let Some(gap) = columns[x..].iter().position(|&dots| dots != 0) {
            x += gap;
            // Only a letter as wide as the pitch may touch the next.
            let fits = |(_, shape): &&(char, Vec<Column>)| {
                columns[x..].strip_prefix(shape.as_slice()).is_some_and(|after| {
                    shape.len() == self.pitch || after.first().is_none_or(|&dots| dots == 0)
                })
            };
            let (letter, shape) = glyphs.iter().find(fits).ok_or(x)?;
            text.push(*letter);
            x += shape.len();
        }
        Ok(text)
    }
}

/// Why some dots are not a line of letters. It shows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnreadableLetters(String);

impl UnreadableLetters {
    fn new(cause: &str, dots: &[Point], bounds: Bounds) -> Self {
        let (mut width, mut height) = (bounds.width(), bounds.height());
        let is_whole = width.saturating_mul(height) <= MOST_SHOWN;
        if !is_whole {
            (width, height) = (width.min(SHOWN_COLUMNS), height.min(SHOWN_ROWS));
        }
        let mut picture = Grid::filled(width as usize, height as usize, '.');
        for &dot in dots {
            if let Some(cell) = picture.get_mut(dot - bounds.min) {
                *cell = '#';
            }
        }
        let note = if is_whole { "" } else { " (the top left is shown)" };
        Self(format!("{cause}{note}:\n{picture}"))
    }
}

impl fmt::Display for UnreadableLetters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for UnreadableLetters {}

/// Reads a line of capitals 6 or 10 dots high, wherever it lies. Every dot must belong to a letter.
/// `H` and `I` are also known 8 dots high.
///
/// ```
/// use advent_grid::{Point, draw_letters, read_letters};
///
/// let mut dots = draw_letters("SLEIGH").unwrap();
/// assert_eq!(read_letters(&dots).unwrap(), "SLEIGH");
/// dots.push(Point::new(40, 2));
/// assert!(read_letters(&dots).is_err());
/// ```
pub fn read_letters(dots: &[Point]) -> Result<String, UnreadableLetters> {
    let bounds = Bounds::around(dots.iter().copied())
        .ok_or_else(|| UnreadableLetters("there are no dots to read".into()))?;
    let unreadable = |cause: String| UnreadableLetters::new(&cause, dots, bounds);
    let (width, height) = (bounds.width(), bounds.height());
    let Some(font) = FONTS.iter().find(|font| font.rows.len() as u64 == height) else {
        return Err(unreadable(format!(
            "letters are 6 or 10 dots high, but the picture is {height}"
        )));
    };
    if width > MOST_COLUMNS {
        return Err(unreadable(format!("the picture is more than {MOST_COLUMNS} dots wide")));
    }
    let mut columns = vec![0; width as usize];
    for &dot in dots {
        let Point { x, y } = dot - bounds.min;
        columns[x as usize] |= 1 << y;
    }
    font.read(&columns).map_err(|x| {
        unreadable(format!("the shape at column {} of the picture is no known letter", x + 1))
    })
}

/// The dots of `text` in capitals 6 high and 5 apart, from the origin, if the font has them all.
/// It has `ABCEFGHIJKLOPRSUYZ`.
pub fn draw_letters(text: &str) -> Option<Vec<Point>> {
    let (glyphs, mut dots) = (SMALL.glyphs(), Vec::new());
    for (left, letter) in (0..).step_by(SMALL.pitch).zip(text.chars()) {
        let (_, shape) = glyphs.iter().find(|(known, _)| *known == letter)?;
        for (x, column) in (left..).zip(shape) {
            let lit = (0..SMALL.rows.len() as i64).filter(|y| column >> y & 1 == 1);
            dots.extend(lit.map(|y| Point::new(x, y)));
        }
    }
    Some(dots)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(dots: &[Point]) -> String {
        read_letters(dots).unwrap_err().to_string()
    }

    #[test]
    fn reads_each_font_anywhere() {
        for font in FONTS {
            let dots = font.rows.iter().zip(-3..).flat_map(|(row, y)| {
                row.match_indices('#').map(move |(x, _)| Point::new(x as i64 - 70, y))
            });
            assert_eq!(read_letters(&dots.collect::<Vec<_>>()).unwrap(), font.letters);
        }
    }

    #[test]
    fn a_wide_letter_may_touch_the_next() {
        assert_eq!(read_letters(&draw_letters("YYES").unwrap()).unwrap(), "YYES");
        assert_eq!(draw_letters("Q"), None);
    }

    #[test]
    fn an_unknown_shape_is_shown_and_not_dropped() {
        let mut dots = draw_letters("LL").unwrap();
        dots.push(Point::new(9, 0));
        assert_eq!(
            refusal(&dots),
            "the shape at column 6 of the picture is no known letter:\n\
             #....#...#\n#....#....\n#....#....\n#....#....\n#....#....\n####.####."
        );
    }

    #[test]
    fn refuses_other_sizes() {
        assert_eq!(refusal(&[]), "there are no dots to read");
        assert_eq!(
            refusal(&[Point::ORIGIN]),
            "letters are 6 or 10 dots high, but the picture is 1:\n#"
        );
        let wide = refusal(&[Point::ORIGIN, Point::new(1 << 40, 5)]);
        assert!(
            wide.starts_with("the picture is more than 10000 dots wide (the top left is shown)")
        );
        assert!(wide.len() < 1000);
    }
}
