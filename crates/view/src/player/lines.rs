//! Pixels as lines of coloured half blocks.

use std::collections::HashMap;

use advent_grid::Point;
use advent_puzzle::show::Colour;

use crate::canvas::{Canvas, ascii};
use crate::palette::{Inks, PAGE, Rgb, difference, ink};

pub struct Lines {
    /// Each ink as the end of an escape sequence that sets a colour.
    codes: Vec<String>,
}

impl Lines {
    pub fn new(inks: &Inks) -> Self {
        let has_any_colour =
            std::env::var("COLORTERM").is_ok_and(|name| name == "truecolor" || name == "24bit");
        let code = |&colour: &Rgb| match colour {
            [red, green, blue] if has_any_colour => format!("2;{red};{green};{blue}m"),
            _ => format!("5;{}m", nearest_of_256(colour)),
        };
        Self { codes: inks.colours.iter().map(code).collect() }
    }

    /// A line for every two rows of pixels, with each label written from its column and line.
    pub fn of<'a>(
        &self,
        canvas: &Canvas,
        labels: impl Iterator<Item = (Point, &'a str)>,
    ) -> Vec<String> {
        let letters: HashMap<Point, char> = labels
            .flat_map(|(start, text)| (0..).map(move |x| start + Point::new(x, 0)).zip(ascii(text)))
            .collect();
        let pixel = |x: i64, y: i64| canvas.pixels[(y * canvas.size.x + x) as usize];
        let line = |y: i64| {
            let (mut line, mut pen, mut paper) = (String::new(), None, None);
            for x in 0..canvas.size.x {
                let (top, bottom) = (pixel(x, 2 * y), pixel(x, 2 * y + 1));
                let (letter, fore, back) = match letters.get(&Point::new(x, y)) {
                    Some(&letter) => (letter, ink(Colour::White), PAGE),
                    None if top == bottom => (' ', pen.unwrap_or(top), top),
                    None => ('▄', bottom, top),
                };
                for (layer, current, wanted) in [("38;", &mut pen, fore), ("48;", &mut paper, back)]
                {
                    if current.replace(wanted) != Some(wanted) {
                        line.extend(["\x1b[", layer, &self.codes[usize::from(wanted)]]);
                    }
                }
                line.push(letter);
            }
            line + "\x1b[0m"
        };
        (0..canvas.size.y / 2).map(line).collect()
    }
}

/// Of the 256 colours, the first 16 vary with the user's theme. Then come a cube and a grey ramp.
fn nearest_of_256(colour: Rgb) -> u8 {
    let standard = |number: u8| match number - 16 {
        cube @ ..216 => {
            [cube / 36, cube / 6 % 6, cube % 6].map(|n| if n == 0 { 0 } else { 55 + 40 * n })
        }
        ramp => [8 + 10 * (ramp - 216); 3],
    };
    (16..=255).min_by_key(|&number| difference(colour, standard(number))).unwrap_or(16)
}
