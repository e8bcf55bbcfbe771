//! Gold carts on grey tracks, and a red mark for each crash. Squares are two cells apart.

use advent_grid::Point;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Traffic, parse, part1, part2};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let mine = parse(input)?;
    // The parts refuse carts that never stop.
    if part == Part::One { part1(&mine) } else { part2(&mine) }?;
    let mut traffic = Traffic::new(&mine);
    let tracks = mine.tracks.drawn();
    // One cell would be lost among so many tracks.
    let blot = |square: Point| (square * 2).neighbours8().into_iter().chain([square * 2]);
    film.captions("Tick", "cart(s)");
    for tick in 0.. {
        film.frame(tick, traffic.carts.len(), || {
            let carts = traffic.carts.iter().map(|cart| mine.tracks.point(cart.square));
            let wrecks = traffic.crashes.iter().copied().flat_map(blot);
            Picture::squares(Colour::Dark)
                .mark(Colour::Grey, tracks.iter().copied())
                .mark(Colour::Red, wrecks)
                .mark(Colour::Gold, carts.flat_map(blot))
        })?;
        if traffic.carts.len() == 1 || part == Part::One && !traffic.crashes.is_empty() {
            break;
        }
        traffic.tick()?;
    }
    Ok(())
}
