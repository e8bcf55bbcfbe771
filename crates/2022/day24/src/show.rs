//! Blizzards are blue, and the squares where we could be are gold.

use advent_grid::{Direction, Grid, Point};
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Valley, parse};

const WALL: Point = Point::new(1, 1);

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let valley = parse(input)?;
    let [entrance, exit] = valley.doorsteps;
    let gaps = [entrance + Direction::Up.step() + WALL, exit + Direction::Down.step() + WALL];
    film.captions("Minute", "trip(s) made");
    let mut minute = 0;
    for trip in 0..[1, 3][part.index()] {
        minute = valley.cross(trip, minute, |minute, reached| {
            let squares =
                || valley.ground.points().filter(|&at| reached.contains(at)).map(|at| at + WALL);
            film.frame(minute as u64, trip, || {
                weather(&valley, minute, gaps).mark(Colour::Gold, squares().chain([gaps[trip % 2]]))
            })
        })?;
        film.frame(minute as u64, trip + 1, || {
            weather(&valley, minute, gaps).mark(Colour::Gold, [gaps[1 - trip % 2]])
        })?;
    }
    Ok(())
}

fn weather(Valley { ground, .. }: &Valley, minute: usize, gaps: [Point; 2]) -> Picture {
    let colour = |square: Point| {
        let at = square - WALL;
        let blows_here = |way: &Direction| {
            Direction::from_arrow(*ground.get_wrapping(at - way.step() * minute as i64))
                == Some(*way)
        };
        match Direction::ALL.into_iter().filter(blows_here).count() {
            _ if gaps.contains(&square) => Colour::Dark,
            _ if !ground.contains(at) => Colour::Grey,
            0 => Colour::Dark,
            _ => Colour::Blue,
        }
    };
    Picture::grid(Grid::from_fn(ground.width() + 2, ground.height() + 2, colour))
}
