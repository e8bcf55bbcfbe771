//! The top of the tower, with each shape in its own colour. Part 2 is too long to watch, so both
//! parts show the first 2,022 rocks.

use advent_grid::{Grid, Point};
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::fast::chamber::Chamber;
use crate::{FEW_ROCKS, WIDTH, parse};

const ROWS_SHOWN: usize = 40;
const COLOURS: [Colour; 5] =
    [Colour::Red, Colour::Gold, Colour::Green, Colour::White, Colour::Blue];

pub fn frames(input: &str, _part: Part, film: &mut Film) -> Result<()> {
    let jets = parse(input)?;
    let (mut chamber, mut painted) = (Chamber::new(), vec![[Colour::Grey; WIDTH]]);
    film.captions("Rock", "row(s) tall");
    for colour in COLOURS.into_iter().cycle().take(FEW_ROCKS) {
        let landing = chamber.drop_rock(&jets.pattern);
        painted.resize(ROWS_SHOWN.max(chamber.height + 4), [Colour::Dark; WIDTH]);
        for (row, squares) in chamber.rows.iter().zip(&mut painted).skip(landing + 1).take(4) {
            for x in advent_algo::ones(*row) {
                if squares[x] == Colour::Dark {
                    squares[x] = colour;
                }
            }
        }
        film.frame(chamber.rocks as u64, chamber.height, || top(&painted))?;
    }
    Ok(())
}

fn top(painted: &[[Colour; WIDTH]]) -> Picture {
    Picture::grid(Grid::from_fn(WIDTH + 2, ROWS_SHOWN, |Point { x, y }| {
        let row = &painted[painted.len() - 1 - y as usize];
        *row.get((x as usize).wrapping_sub(1)).unwrap_or(&Colour::Grey)
    }))
}
