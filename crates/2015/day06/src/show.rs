//! The lights after each instruction. Dimmable ones glow in proportion to the brightest.

use advent_grid::Grid;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{SIDE, dim, parse, switch};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    film.captions("Instruction", ["light(s) on", "in brightness"][part.index()]);
    let mut lights = Grid::filled(SIDE, SIDE, 0);
    film.frame(0, 0, || draw(part, &lights))?;
    for (number, instruction) in (1..).zip(parse(input)?) {
        match part {
            Part::One => instruction.follow(lights.cells_mut(), switch),
            Part::Two => instruction.follow(lights.cells_mut(), dim),
        }
        // Added up only if the caption is read.
        let total = std::fmt::from_fn(|f| {
            write!(f, "{}", lights.cells().iter().copied().map(u64::from).sum::<u64>())
        });
        film.frame(number, total, || draw(part, &lights))?;
    }
    Ok(())
}

fn draw(part: Part, lights: &Grid<u16>) -> Picture {
    let brightest = u32::from(lights.cells().iter().copied().fold(1, u16::max));
    Picture::grid(lights.map(|&light| match (part, light) {
        (_, 0) => Colour::Dark,
        (Part::One, _) => Colour::Green,
        (Part::Two, _) => Colour::Glow((9 * u32::from(light)).div_ceil(brightest) as u8),
    }))
}
