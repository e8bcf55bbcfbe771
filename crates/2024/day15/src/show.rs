//! The robot, in white, among boxes. A wide box is green on its left and red on its right.

use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Warehouse, parse, widened};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let plan = parse(input)?;
    let mut warehouse =
        Warehouse::new(if part == Part::One { plan.map } else { widened(&plan.map) })?;
    // Each frame's sum is a pass over the map, so a long run shows only some moves.
    let stride = plan.moves.len().div_ceil(2000);
    film.captions("Move", "as the boxes' sum");
    let mut done = 0;
    for moves in [&[][..]].into_iter().chain(plan.moves.chunks(stride)) {
        let sum = warehouse.follow(moves)?;
        done += moves.len() as u64;
        film.frame(done, sum, || picture(&warehouse))?;
    }
    Ok(())
}

fn picture(warehouse: &Warehouse) -> Picture {
    let colours = warehouse.tiles.map(|tile| match tile {
        b'#' => Colour::Grey,
        b'O' | b'[' => Colour::Green,
        b']' => Colour::Red,
        b'@' => Colour::White,
        _ => Colour::Dark,
    });
    Picture::grid(colours)
}
