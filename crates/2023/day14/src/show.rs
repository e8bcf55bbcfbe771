//! Round rocks are gold and square ones grey. Part 2 spins until the rocks lie as they will after
//! a billion spins.

use advent_grid::Direction;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Platform, SPIN, SPINS, parse};

fn draw(platform: &Platform) -> Picture {
    Picture::grid(platform.0.map(|cell| match cell {
        b'O' => Colour::Gold,
        b'#' => Colour::Grey,
        _ => Colour::Dark,
    }))
}

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let mut platform = parse(input)?;
    film.captions(if part == Part::One { "Tilt" } else { "Spin" }, "unit(s) of load");
    film.frame(0, platform.load(), || draw(&platform))?;
    if part == Part::One {
        platform = platform.tilted(Direction::Up);
        return film.frame(1, platform.load(), || draw(&platform));
    }
    let orbit = platform.orbit()?;
    let (lead_in, period) = (orbit.lead_in() as u64, orbit.period() as u64);
    for spin in 1..=lead_in + period + (SPINS - lead_in) % period {
        for towards in SPIN {
            platform = platform.tilted(towards);
            if towards == SPIN[3] {
                film.frame(spin, platform.load(), || draw(&platform))?;
            } else {
                film.partial_frame(spin, platform.load(), || draw(&platform))?;
            }
        }
    }
    Ok(())
}
