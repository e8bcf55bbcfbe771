//! Gold carts on grey tracks, and a red mark for each crash.

use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Traffic, parse, part1, part2};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let mine = parse(input)?;
    // The parts refuse carts that never stop.
    if part == Part::One { part1(&mine) } else { part2(&mine) }?;
    let mut traffic = Traffic::new(&mine);
    film.captions("Tick", "cart(s)");
    for tick in 0.. {
        film.frame(tick, traffic.carts.len(), || {
            let carts = traffic.carts.iter().map(|cart| mine.tracks.point(cart.square));
            // One square would be lost among so many tracks.
            let wrecks = traffic.crashes.iter().flat_map(|crash| crash.neighbours8());
            Picture::squares(Colour::Dark)
                .mark(Colour::Grey, mine.tracks.laid())
                .mark(Colour::Red, wrecks)
                .mark(Colour::Gold, carts)
        })?;
        if traffic.carts.len() == 1 || part == Part::One && !traffic.crashes.is_empty() {
            break;
        }
        traffic.tick()?;
    }
    Ok(())
}
