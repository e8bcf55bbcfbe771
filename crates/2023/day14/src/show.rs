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
    let load = |platform: &Platform| platform.load(&platform.arrangement());
    film.captions(if part == Part::One { "Tilt" } else { "Spin" }, "unit(s) of load");
    film.frame(0, load(&platform), || draw(&platform))?;
    if part == Part::One {
        platform.tilt(Direction::Up);
        return film.frame(1, load(&platform), || draw(&platform));
    }
    let mut moving = platform.clone();
    let orbit = platform.orbit(|| moving.spin())?;
    let (lead_in, period) = (orbit.lead_in() as u64, orbit.period() as u64);
    for spin in 1..=lead_in + period + (SPINS - lead_in) % period {
        for towards in SPIN {
            platform.tilt(towards);
            if towards == SPIN[3] {
                film.frame(spin, load(&platform), || draw(&platform))?;
            } else {
                film.partial_frame(spin, load(&platform), || draw(&platform))?;
            }
        }
    }
    Ok(())
}
