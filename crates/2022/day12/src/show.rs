//! The hill glows by height. The search spreads from the summit, and then the route climbs to it.

use advent_grid::Point;
use advent_puzzle::show::{Colour, Film};
use advent_puzzle::{Part, Result};

use crate::{HIGHEST, LOWEST, can_climb, parse, part1};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let hill = parse(input)?;
    let (steps, start) = match part {
        Part::One => (part1(&hill)?, hill.start),
        Part::Two => hill.best_start()?,
    };
    let route = hill
        .heights
        .shortest_path(start, hill.summit, Point::neighbours4, |&from, &to| can_climb(from, to));
    let reached = hill.distances().iter().filter_map(|(square, &distance)| {
        Some((square, distance.filter(|&distance| distance <= steps)?.into()))
    });
    let map = hill.heights.map(|height| Colour::Glow((height - LOWEST) * 9 / (HIGHEST - LOWEST)));
    // Without the start, the route has a square for each step.
    film.search(&map, reached, &route.ok_or("there is no route")?.points[1..])
}
