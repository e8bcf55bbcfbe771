//! A pattern's generations as frames.

use advent_automata::{Lattice, Topology, World};
use advent_grid::Point;
use advent_grid::hex::{Hex, Orientation};
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Error, Result, ensure};

/// A longer run goes several generations a frame.
const MOST_FRAMES: u64 = 1_000_000;
/// A picture takes 24 bytes a live cell.
const MOST_CELLS: u64 = 20_000_000;

pub fn frames(mut world: World, steps: u64, film: &mut Film) -> Result<()> {
    film.captions("Generation", "live cell(s)");
    let mut generation = 0;
    loop {
        let population = world.population();
        ensure!(population <= MOST_CELLS, "the limit for watching is {MOST_CELLS} live cells");
        film.frame(generation, population, || draw(&world))?;
        if generation == steps {
            return Ok(());
        }
        let stride = steps.div_ceil(MOST_FRAMES).min(steps - generation);
        world.advance(stride).map_err(Error::other)?;
        generation += stride;
    }
}

fn draw(world: &World) -> Picture {
    let automaton = world.automaton();
    // Marking the corners of a world with edges brings the whole of it into view.
    let corners = match automaton.topology {
        Topology::Bounded { width: width @ 1.., height: height @ 1.. }
        | Topology::Torus { width: width @ 1.., height: height @ 1.. } => {
            let (right, bottom) = (i64::from(width) - 1, i64::from(height) - 1);
            [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(x, y)| Point::new(x, y)).into()
        }
        _ => Vec::new(),
    };
    if automaton.lattice == Lattice::Six {
        let hex = |Point { x, y }| Hex::new(x.saturating_sub(y), y);
        Picture::hexes(Orientation::Pointy, Colour::Dark)
            .mark_hexes(Colour::Dark, corners.into_iter().map(hex))
            .mark_hexes(Colour::Green, world.cells().map(hex))
    } else {
        Picture::squares(Colour::Dark)
            .mark(Colour::Dark, corners)
            .mark(Colour::Green, world.cells())
    }
}
