//! # [Warehouse Woes](https://adventofcode.com/2024/day/15)
//!
//! A robot follows its moves, pushing boxes unless a wall stops them. Add up where the boxes end.
//! In part 2 everything but the robot is twice as wide.
//!
//! **List every tile that a push would move, and if none meets a wall, move them, furthest first.**
//! The list grows a row at a time and from left to right, so a box that is pushed by two others is
//! always the last one listed.
//!
//! Techniques: simulation, breadth-first search.
//!
//! Limits: any rectangle, whose edges are walls whether drawn or not. A part may push against
//! 500,000,000 tiles in all.

mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_grid::{Direction, Grid};
use advent_puzzle::prelude::*;

const MOST_PUSHED: usize = 500_000_000;

/// The map, and the robot's moves.
pub struct Plan {
    map: Grid<u8>,
    moves: Vec<Direction>,
}

struct Warehouse {
    /// With an extra wall all round, and without the robot.
    tiles: Grid<u8>,
    robot: usize,
    /// The offset of the next tile in each direction.
    steps: [isize; 4],
    moving: Vec<usize>,
    pushed: usize,
}

impl Warehouse {
    fn new(map: &Grid<u8>) -> Self {
        let mut tiles = map.bordered(b'#');
        let robot = tiles.cells().iter().position(|&tile| tile == b'@').unwrap_or(0);
        tiles.cells_mut()[robot] = b'.';
        let steps = tiles.offsets4();
        Self { tiles, robot, steps, moving: Vec::new(), pushed: 0 }
    }

    fn advance(&mut self, way: Direction) {
        let step = self.steps[way as usize];
        let ahead = self.robot.wrapping_add_signed(step);
        let tile = self.tiles.cells()[ahead];
        let is_free = if matches!(tile, b'.' | b'#') { tile == b'.' } else { self.push(step) };
        self.robot = if is_free { ahead } else { self.robot };
    }

    /// Pushes the boxes ahead of the robot, and says whether they moved.
    fn push(&mut self, step: isize) -> bool {
        let (tiles, moving) = (self.tiles.cells_mut(), &mut self.moving);
        let is_sideways = step.abs() == 1;
        moving.clear();
        moving.push(self.robot);
        let mut checked = 0;
        while let Some(from) = moving.get(checked) {
            let to = from.wrapping_add_signed(step);
            match tiles[to] {
                b'#' => return false,
                b'.' => {}
                tile if tile == b'O' || is_sideways => moving.push(to),
                b'[' => moving.extend([to, to + 1]),
                _ if moving.last() == Some(&to) => {}
                _ => moving.extend([to - 1, to]),
            }
            checked += 1;
            self.pushed += 1;
        }
        moving.iter().rev().for_each(|&from| tiles.swap(from, from.wrapping_add_signed(step)));
        true
    }

    fn follow(&mut self, moves: &[Direction]) -> Result<()> {
        for &way in moves {
            self.advance(way);
            ensure!(self.pushed <= MOST_PUSHED, "the robot pushes more than {MOST_PUSHED} tiles");
        }
        Ok(())
    }

    fn coordinate_sum(&self) -> i64 {
        let boxes = self.tiles.find_all(|tile| matches!(tile, b'O' | b'['));
        boxes.map(|at| 100 * (at.y - 1) + at.x - 1).sum()
    }
}

fn widened(map: &Grid<u8>) -> Grid<u8> {
    Grid::from_fn(2 * map.width(), map.height(), |at| {
        let halves = match map.row(at.y as usize)[at.x as usize / 2] {
            b'O' => *b"[]",
            b'@' => *b"@.",
            other => [other; 2],
        };
        halves[at.x as usize % 2]
    })
}

/// Reads the map, a blank line, and lines of arrows.
#[aoc_generator(day15)]
pub fn parse(input: &str) -> Result<Plan> {
    let arrows = run_of("`^`, `>`, `v` or `<`", |byte| Direction::from_arrow(byte).is_some());
    let map = byte_grid("`.`, `#`, `O` or `@`", b".#O@");
    let (map, (), rows) = parse_all((map, blank_line, lines(arrows)), input)?;
    only_cell(&map, b'@')?;
    Ok(Plan { map, moves: rows.concat().bytes().filter_map(Direction::from_arrow).collect() })
}

/// The sum of the boxes' coordinates.
#[aoc(day15, part1)]
pub fn part1(plan: &Plan) -> Result<i64> {
    let mut warehouse = Warehouse::new(&plan.map);
    warehouse.follow(&plan.moves).map(|()| warehouse.coordinate_sum())
}

/// The same in the wide warehouse.
#[aoc(day15, part2)]
pub fn part2(plan: &Plan) -> Result<i64> {
    let mut warehouse = Warehouse::new(&widened(&plan.map));
    warehouse.follow(&plan.moves).map(|()| warehouse.coordinate_sum())
}

day!(2024, 15, "Warehouse Woes", show: show::frames);
