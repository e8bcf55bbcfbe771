//! The map that the droid makes.

use advent_grid::{Direction, Grid, Point};
use advent_machines::intcode::Machine;
use advent_puzzle::{Result, bail, ensure};

const MOST_REACH: i64 = 500;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tile {
    Unseen,
    Wall,
    Open,
    Oxygen,
}

/// A square map with the droid's start in the middle.
pub struct Maze(pub Grid<Tile>);

impl Maze {
    pub fn start(&self) -> Point {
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

    pub fn explore(program: &Machine) -> Result<Self> {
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

    pub fn oxygen(&self) -> Result<Point> {
        let mut systems = self.0.find_all(|&tile| tile == Tile::Oxygen);
        let system = systems.next().ok_or("the droid finds no oxygen system")?;
        ensure!(systems.next().is_none(), "the droid finds several oxygen systems");
        Ok(system)
    }

    pub fn distances(&self, from: Point) -> Grid<Option<u32>> {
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
