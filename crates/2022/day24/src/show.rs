//! Blizzards are blue, and the squares where we could be are gold.

use advent_grid::{Grid, Point};
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::fast::Expedition;
use crate::{Valley, parse};

const WALL: Point = Point::new(1, 1);

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let valley = parse(input)?;
    let (expedition, gaps) = (Expedition::new(&valley), valley.gaps.map(|gap| gap + WALL));
    film.captions("Minute", "trip(s) made");
    let mut minute = 0;
    for trip in 0..[1, 3][part.index()] {
        minute = expedition.cross(trip, minute, |minute, reached| {
            let squares =
                || valley.ground.points().filter(|&at| reached.contains(at)).map(|at| at + WALL);
            film.frame(minute as u64, trip, || {
                weather(&valley, minute).mark(Colour::Gold, squares().chain([gaps[trip % 2]]))
            })
        })?;
        film.frame(minute as u64, trip + 1, || {
            weather(&valley, minute).mark(Colour::Gold, [gaps[1 - trip % 2]])
        })?;
    }
    Ok(())
}

fn weather(valley: &Valley, minute: usize) -> Picture {
    let colour = |square: Point| match square - WALL {
        at if valley.is_safe(at, minute) => Colour::Dark,
        at if valley.ground.contains(at) => Colour::Blue,
        _ => Colour::Grey,
    };
    Picture::grid(Grid::from_fn(valley.ground.width() + 2, valley.ground.height() + 2, colour))
}
