//! The robot on its best route. A digit is red until it has been visited, and then green.

use advent_grid::Point;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};
use itertools::Itertools;

use crate::{Ducts, WALL, parse};

/// Every place on the route, with both ends.
fn route(ducts: &Ducts, comes_back: bool) -> Result<Vec<Point>> {
    let (distances, others) = (&ducts.distances(), 1..ducts.stops.len());
    let fewest = ducts.fewest_steps(distances, comes_back)?;
    let legs = |order: Vec<usize>| {
        [0].into_iter().chain(order).chain(comes_back.then_some(0)).tuple_windows::<(_, _)>()
    };
    let is_best = |order: &Vec<usize>| {
        legs(order.clone()).filter_map(|(from, to)| distances[from][to]).map(i64::from).sum::<i64>()
            == fewest
    };
    let best = others.clone().permutations(others.len()).find(is_best).unwrap_or_default();
    let path = |(from, to): (usize, usize)| {
        let (from, to) = (ducts.stops[from], ducts.stops[to]);
        ducts.map.shortest_path(from, to, Point::neighbours4, |_, &tile| tile != WALL)
    };
    let steps = legs(best).filter_map(path).flat_map(|path| path.points.into_iter().skip(1));
    Ok([ducts.stops[0]].into_iter().chain(steps).collect())
}

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let ducts = parse(input)?;
    let mut map = ducts.map.map(|&tile| match tile {
        WALL => Colour::Grey,
        b'.' => Colour::Dark,
        _ => Colour::Red,
    });
    let mut visited = 0;
    film.captions("Step", "digit(s) visited");
    for (step, robot) in (0..).zip(route(&ducts, part == Part::Two)?) {
        visited += usize::from(map[robot] == Colour::Red);
        map[robot] = if ducts.map[robot] == b'.' { Colour::Blue } else { Colour::Green };
        film.frame(step, visited, || Picture::grid(map.clone()).mark(Colour::White, [robot]))?;
    }
    Ok(())
}
