//! The search as it spreads through the office, and in part 1 the route that it finds.

use advent_grid::{Grid, Point};
use advent_puzzle::show::{Colour, Film};
use advent_puzzle::{Part, Result};

use crate::{NEARBY, START, parse};

/// The cells shown beyond the furthest that is reached.
const MARGIN: usize = 3;

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let office = parse(input)?;
    let (steps, path) = match part {
        Part::One => office.route().map(|route| (route.cost, route.states))?,
        Part::Two => (NEARBY, Vec::new()),
    };
    let reached: Vec<_> = office.within(steps).collect();
    let corner = |far: Point, &(at, _): &(Point, u64)| Point::new(far.x.max(at.x), far.y.max(at.y));
    let Point { x, y } = reached.iter().fold(START, corner);
    let colour = |place| if office.is_open(place) { Colour::Dark } else { Colour::Grey };
    let map = Grid::from_fn(x as usize + MARGIN, y as usize + MARGIN, colour);
    // Without its start, a path has as many cells as steps.
    film.search(&map, reached, path.get(1..).unwrap_or_default())
}
