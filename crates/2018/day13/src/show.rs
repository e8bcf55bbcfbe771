//! Gold carts on grey tracks, and a red mark for each crash. Squares are two cells apart.

use advent_grid::{Direction, Grid, Point};
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Traffic, parse, part1, part2};

/// The track at twice its size, so that there is a gap between squares that are not joined.
pub fn drawn(map: &Grid<u8>) -> Vec<Point> {
    let is_one_of = |at, pieces: &[u8]| map.get(at).is_some_and(|piece| pieces.contains(piece));
    let is_curve = |at| is_one_of(at, b"/\\");
    let mut points = Vec::new();
    for at in map.find_all(|&piece| piece != b' ') {
        points.push(at * 2);
        for (way, rails) in [(Direction::Right, b"-<>+"), (Direction::Down, b"|^v+")] {
            let (is_straight, next) = (|at| is_one_of(at, rails), at + way);
            // A curve has one end on each axis, and joins another only if that end is free.
            let are_free_curves = is_curve(at)
                && is_curve(next)
                && !is_straight(at + way.opposite())
                && !is_straight(next + way);
            if is_straight(at) || is_straight(next) || are_free_curves {
                points.push(at * 2 + way);
            }
        }
    }
    points
}

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let mine = parse(input)?;
    // The parts refuse carts that never stop.
    if part == Part::One { part1(&mine) } else { part2(&mine) }?;
    let mut traffic = Traffic::new(&mine);
    let tracks = drawn(&mine.map);
    // One cell would be lost among so many tracks.
    let blot = |square: Point| (square * 2).neighbours8().into_iter().chain([square * 2]);
    film.captions("Tick", "cart(s)");
    for tick in 0.. {
        film.frame(tick, traffic.carts.len(), || {
            let carts = traffic.carts.values().map(|cart| cart.at);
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
