//! # [Oxygen System](https://adventofcode.com/2019/day/15)
//!
//! An Intcode program moves a droid about an unseen maze. Part 1 is the distance to the oxygen
//! system, and part 2 the time that oxygen takes to fill the maze from there.
//!
//! **The droid maps the whole maze depth first, and one breadth-first search from the oxygen system
//! answers both parts.** Distances come from the map and not from the droid's trail, so the maze
//! may have loops.
//!
//! Techniques: interpreters, depth-first search, breadth-first search.
//!
//! Limits: those of [`advent_machines::intcode`], and a maze that ends within 500 steps of the
//! start in each direction.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use advent_grid::{Direction, Grid, Point};
use advent_machines::intcode::Machine;
use advent_puzzle::prelude::*;

const MOST_REACH: i64 = 500;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tile {
    Unseen,
    Wall,
    Open,
    Oxygen,
}

/// A square map with the droid's start in the middle.
struct Maze(Grid<Tile>);

impl Maze {
    fn start(&self) -> Point {
        Point::new(self.0.width() as i64 / 2, self.0.height() as i64 / 2)
    }

    /// The tile at `offset` from the start. The map grows to hold it.
    fn tile(&mut self, offset: Point) -> &mut Tile {
        if !self.0.contains(self.start() + offset) {
            let (shift, side) = (self.start(), 2 * self.0.width() - 1);
            let old = |at| self.0.get(at - shift).copied().unwrap_or(Tile::Unseen);
            self.0 = Grid::from_fn(side, side, old);
        }
        let place = self.start() + offset;
        &mut self.0[place]
    }

    /// Steps to an unseen tile if one is next to the droid, and otherwise back along its trail.
    fn explore(program: &Machine) -> Result<Self> {
        let (mut droid, mut maze) = (program.clone(), Self(Grid::filled(45, 45, Tile::Unseen)));
        let (mut here, mut trail) = (Point::ORIGIN, Vec::new());
        *maze.tile(here) = Tile::Open;
        loop {
            ensure!(
                here.x.abs().max(here.y.abs()) <= MOST_REACH,
                "the maze reaches over {MOST_REACH} steps from the start"
            );
            let is_new = |way: &Direction| *maze.tile(here + way.step()) == Tile::Unseen;
            if let Some(way) = Direction::ALL.into_iter().find(is_new) {
                let tile = go(&mut droid, way)?;
                *maze.tile(here + way.step()) = tile;
                if tile != Tile::Wall {
                    here += way.step();
                    trail.push(way.opposite());
                }
            } else {
                let Some(back) = trail.pop() else { return Ok(maze) };
                here += back.step();
                let tile = go(&mut droid, back)?;
                ensure!(tile != Tile::Wall, "the droid cannot go back the way that it came");
                *maze.tile(here) = tile;
            }
        }
    }

    fn oxygen(&self) -> Result<Point> {
        let mut systems = self.0.find_all(|&tile| tile == Tile::Oxygen);
        let system = systems.next().ok_or("the droid finds no oxygen system")?;
        ensure!(systems.next().is_none(), "the droid finds several oxygen systems");
        Ok(system)
    }

    fn distances(&self, from: Point) -> Grid<Option<u32>> {
        self.0.distances(from, Point::neighbours4, |_, &to| to != Tile::Wall)
    }
}

fn go(droid: &mut Machine, way: Direction) -> Result<Tile> {
    let command = match way {
        Direction::Up => 1,
        Direction::Down => 2,
        Direction::Left => 3,
        Direction::Right => 4,
    };
    match droid.exchange(&[command])? {
        [0] => Ok(Tile::Wall),
        [1] => Ok(Tile::Open),
        [2] => Ok(Tile::Oxygen),
        _ => bail!("the droid does not answer a move with one of 0, 1 and 2"),
    }
}

/// The droid's program, and the steps from the oxygen system to the start and to the farthest tile.
pub struct Droid {
    program: Machine,
    distances: OnceCell<Result<[u32; 2]>>,
}

impl Droid {
    fn distances(&self) -> Result<[u32; 2]> {
        let measure = || {
            let maze = Maze::explore(&self.program)?;
            let steps = maze.distances(maze.oxygen()?);
            let farthest = steps.cells().iter().flatten().max().copied();
            Ok([steps[maze.start()], farthest].map(Option::unwrap_or_default))
        };
        self.distances.get_or_init(measure).clone()
    }
}

/// Reads the program.
#[aoc_generator(day15)]
pub fn parse(input: &str) -> Result<Droid> {
    Ok(Droid { program: input.parse()?, distances: OnceCell::new() })
}

/// The fewest moves from the start to the oxygen system.
#[aoc(day15, part1)]
pub fn part1(droid: &Droid) -> Result<u32> {
    Ok(droid.distances()?[0])
}

/// The minutes that oxygen takes to reach every open tile.
#[aoc(day15, part2)]
pub fn part2(droid: &Droid) -> Result<u32> {
    Ok(droid.distances()?[1])
}

day!(
    2019, 15, "Oxygen System",
    lesson: include_str!("../README.md"),
    small: sample::small,
    show: show::frames,
);
