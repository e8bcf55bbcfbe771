//! A gold walker among grey walls. Its latest steps are green, and the earlier ones blue.

use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result, ensure};

use crate::{OPEN, WALL, parse};

const MOST_STEPS: usize = 1_000_000;
const TAIL: usize = 300;

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let notes = parse(input)?;
    let mut trail = vec![notes.start];
    let visit = |at| trail.extend((trail.len() <= MOST_STEPS).then_some(at));
    if part == Part::One {
        notes.walk(|pose| notes.wrap_round(pose), visit);
    } else {
        let cube = notes.cube()?;
        notes.walk(|pose| cube.cross(pose), visit);
    }
    ensure!(trail.len() <= MOST_STEPS, "the picture shows fewer than {MOST_STEPS} steps");

    let mut map = notes.board.map(|&tile| match tile {
        OPEN => Colour::Glow(0),
        WALL => Colour::Grey,
        _ => Colour::Dark,
    });
    let mut visited = 0;
    film.captions("Step", "tile(s) visited");
    for (step, &at) in trail.iter().enumerate() {
        visited += usize::from(std::mem::replace(&mut map[at], Colour::Blue) != Colour::Blue);
        let latest = || trail[step.saturating_sub(TAIL)..step].iter().copied();
        film.frame(step as u64, visited, || {
            Picture::grid(map.clone()).mark(Colour::Green, latest()).mark(Colour::Gold, [at])
        })?;
    }
    Ok(())
}
