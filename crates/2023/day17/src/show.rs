//! Blocks glow with the heat that they take. The search spreads over them, and shows its route.

use advent_grid::Point;
use advent_puzzle::show::{Colour, Film};
use advent_puzzle::{Part, Result};

use crate::{ORDINARY, ULTRA, parse};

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
    film.search(&city.0.map(|&loss| Colour::Glow(loss)), reached.into_iter().zip(0..), &path)
}
