//! Blocks glow with the heat that they take. The front of the search passes over them in white,
//! and then the route is drawn.

use advent_grid::Point;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{ORDINARY, ULTRA, parse};

const FRAMES_A_STAGE: usize = 100;

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let city = parse(input)?;
    let (mut is_reached, mut reached) = (city.0.map(|_| false), Vec::new());
    let visit = |at| reached.extend((!std::mem::replace(&mut is_reached[at], true)).then_some(at));
    let route = city.best_route(&if part == Part::One { ORDINARY } else { ULTRA }, visit)?;
    let (mut at, mut path) = (Point::ORIGIN, vec![Point::ORIGIN]);
    for stop in route.states.iter().map(|stop| stop.at) {
        while at != stop {
            at += (stop - at).signum();
            path.push(at);
        }
    }
    // The search reaches nearly every block, so marking those behind its front would hide the city.
    let heat = || Picture::grid(city.0.map(|&loss| Colour::Glow(loss)));
    let (mut step, mut count) = (0, 0);
    film.captions("Step", "block(s) reached");
    for front in reached.chunks(reached.len().div_ceil(FRAMES_A_STAGE).max(1)) {
        count += front.len();
        film.frame(step, count, || heat().mark(Colour::White, front.iter().copied()))?;
        step += 1;
    }
    film.captions("Step", "block(s) on the route");
    let mut shown = 0;
    for (step, stretch) in (step..).zip(path.chunks(path.len().div_ceil(FRAMES_A_STAGE))) {
        shown += stretch.len();
        film.frame(step, shown, || heat().mark(Colour::Gold, path[..shown].iter().copied()))?;
    }
    Ok(())
}
