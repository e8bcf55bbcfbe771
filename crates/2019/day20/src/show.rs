//! A white walker leaves a trail, gold on the top level and blue below it. Inner portals are red,
//! and outer ones green.

use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{drawing, parse};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let maze = parse(input)?;
    if part == Part::Two {
        maze.check_levels()?;
    }
    let route = maze.shortest_route((part == Part::Two).into())?;
    let mut colours =
        drawing::read(input)?.map(|&tile| if tile == b'#' { Colour::Grey } else { Colour::Dark });
    for (&gate, portal) in maze.gates.iter().zip(&maze.portals) {
        if let Some((_, down)) = *portal {
            colours[gate] = if down > 0 { Colour::Red } else { Colour::Green };
        }
    }
    film.captions("Step", ["portal(s) taken", "level(s) down"][part.index()]);
    let (mut last, mut jumps) = (maze.gates[maze.start], 0);
    for (step, (tile, level)) in (0..).zip(route.states) {
        jumps += usize::from(tile.manhattan(last) > 1);
        last = tile;
        if matches!(colours[tile], Colour::Dark | Colour::Blue) {
            colours[tile] = if level == 0 { Colour::Gold } else { Colour::Blue };
        }
        let draw = || Picture::grid(colours.clone()).mark(Colour::White, [tile]);
        film.frame(step, [jumps, level][part.index()], draw)?;
    }
    Ok(())
}
