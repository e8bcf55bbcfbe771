//! The lights after each instruction. Dimmable ones glow in proportion to the brightest.

use advent_grid::Grid;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Bulbs, SIDE, parse};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let bulbs = [Bulbs::Switched, Bulbs::Dimmable][part.index()];
    film.captions("Instruction", ["light(s) on", "in brightness"][part.index()]);
    let mut lights = Grid::filled(SIDE, SIDE, 0);
    film.frame(0, 0, || draw(bulbs, &lights))?;
    for (number, instruction) in (1..).zip(parse(input)?) {
        bulbs.follow(&instruction, lights.cells_mut());
        // Added up only if the caption is read.
        let total = std::fmt::from_fn(|f| {
            write!(f, "{}", lights.cells().iter().copied().map(u64::from).sum::<u64>())
        });
        film.frame(number, total, || draw(bulbs, &lights))?;
    }
    Ok(())
}

fn draw(bulbs: Bulbs, lights: &Grid<u16>) -> Picture {
    let brightest = u32::from(lights.cells().iter().copied().fold(1, u16::max));
    Picture::grid(lights.map(|&light| match (bulbs, light) {
        (_, 0) => Colour::Dark,
        (Bulbs::Switched, _) => Colour::Green,
        (Bulbs::Dimmable, _) => Colour::Glow((9 * u32::from(light)).div_ceil(brightest) as u8),
    }))
}
