//! The screen after each instruction. Both parts look the same.

use advent_grid::Grid;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Card, parse};

pub fn frames(input: &str, _part: Part, film: &mut Film) -> Result<()> {
    let Card { blank: mut screen, operations } = parse(input)?;
    film.captions("Instruction", "pixel(s) lit");
    film.frame(0, 0, || draw(&screen))?;
    for (number, operation) in (1..).zip(operations) {
        operation.apply(&mut screen);
        film.frame(number, screen.find_all(|&is_lit| is_lit).count(), || draw(&screen))?;
    }
    Ok(())
}

fn draw(screen: &Grid<bool>) -> Picture {
    Picture::grid(screen.map(|&is_lit| if is_lit { Colour::Green } else { Colour::Dark }))
}
