//! Part 1 searches from the start and draws the way in gold. In part 2, blue oxygen spreads.

use advent_grid::Point;
use advent_puzzle::show::{Colour, Film, Picture};
use advent_puzzle::{Part, Result};

use crate::{Maze, Tile, parse};

pub fn frames(input: &str, part: Part, film: &mut Film) -> Result<()> {
    let maze = Maze::explore(&parse(input)?.program)?;
    let (start, oxygen) = (maze.start(), maze.oxygen()?);
    let mut map = maze.0.map(|tile| match tile {
        Tile::Wall | Tile::Unseen => Colour::Grey,
        Tile::Oxygen => Colour::Green,
        Tile::Open => Colour::Dark,
    });
    let steps = maze.distances([start, oxygen][part.index()]);
    let mut reached: Vec<_> =
        steps.iter().filter_map(|(at, &steps)| Some((at, u64::from(steps?)))).collect();
    if part == Part::One {
        let way =
            maze.0.shortest_path(start, oxygen, Point::neighbours4, |_, &to| to != Tile::Wall);
        let way = way.ok_or("the oxygen system is out of reach")?;
        reached.retain(|&(_, steps)| steps <= way.cost);
        return film.search(&map, reached, &way.points[1..]);
    }
    film.captions("Minute", "tile(s) with oxygen");
    reached.sort_by_key(|&(_, minute)| minute);
    let mut filled = 0;
    for wave in reached.chunk_by(|a, b| a.1 == b.1) {
        let front = || wave.iter().map(|&(at, _)| at);
        filled += wave.len();
        film.frame(wave[0].1, filled, || Picture::grid(map.clone()).mark(Colour::White, front()))?;
        front().filter(|&at| at != oxygen).for_each(|at| map[at] = Colour::Blue);
    }
    Ok(())
}
