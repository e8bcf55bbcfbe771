//! # [Warehouse Woes](https://adventofcode.com/2024/day/15)
//!
//! A robot follows its moves, pushing boxes unless a wall stops them. Add up where the boxes end.
//! In part 2 everything but the robot is twice as wide.
//!
//! **List every tile that a push would move, and if none meets a wall, move them, furthest first.**
//!
//! Techniques: simulation, breadth-first search.
//!
//! Limits: any rectangle, whose edges are walls whether drawn or not. A part may push against
//! 500,000,000 tiles in all, and a tenth of that with the plain solver.

mod fast;
mod sample;
mod show;
#[cfg(test)]
mod tests;

use advent_algo::Budget;
use advent_grid::{Direction, Grid, Point};
use advent_puzzle::prelude::*;
use rustc_hash::FxHashSet;

const MOST_PUSHED: u64 = 50_000_000;

/// The map, and the robot's moves.
pub struct Plan {
    map: Grid<u8>,
    moves: Vec<Direction>,
}

struct Warehouse {
    tiles: Grid<u8>,
    robot: Point,
    budget: Budget,
}

impl Warehouse {
    fn new(tiles: Grid<u8>) -> Result<Self> {
        let budget = Budget::new(MOST_PUSHED).counting("tiles pushed");
        Ok(Self { robot: only_cell(&tiles, b'@')?, tiles, budget })
    }

    fn advance(&mut self, way: Direction) -> Result<()> {
        // Nothing moves until it is known that everything can.
        let (mut moving, mut listed) = (vec![self.robot], FxHashSet::default());
        let mut checked = 0;
        while let Some(&from) = moving.get(checked) {
            self.budget.spend(1)?;
            let to = from + way;
            let pushed = match self.tiles.get(to) {
                None | Some(b'#') => return Ok(()),
                Some(b'O') => vec![to],
                Some(b'[') => vec![to, to + Direction::Right],
                Some(b']') => vec![to, to + Direction::Left],
                Some(_) => vec![],
            };
            moving.extend(pushed.into_iter().filter(|&tile| listed.insert(tile)));
            checked += 1;
        }
        for from in moving.into_iter().rev() {
            self.tiles[from + way] = self.tiles[from];
            self.tiles[from] = b'.';
        }
        self.robot += way;
        Ok(())
    }

    fn follow(&mut self, moves: &[Direction]) -> Result<i64> {
        moves.iter().try_for_each(|&way| self.advance(way))?;
        Ok(self.coordinate_sum())
    }

    fn coordinate_sum(&self) -> i64 {
        self.tiles.find_all(|tile| matches!(tile, b'O' | b'[')).map(|at| 100 * at.y + at.x).sum()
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
#[aoc(day15, part1, plain)]
pub fn part1_plain(plan: &Plan) -> Result<i64> {
    Warehouse::new(plan.map.clone())?.follow(&plan.moves)
}

/// The same in the wide warehouse.
#[aoc(day15, part2, plain)]
pub fn part2_plain(plan: &Plan) -> Result<i64> {
    Warehouse::new(widened(&plan.map))?.follow(&plan.moves)
}

/// Part 1, tuned.
#[aoc(day15, part1)]
pub fn part1(plan: &Plan) -> Result<i64> {
    fast::coordinate_sum_after(&plan.map, &plan.moves)
}

/// Part 2, tuned.
#[aoc(day15, part2)]
pub fn part2(plan: &Plan) -> Result<i64> {
    fast::coordinate_sum_after(&widened(&plan.map), &plan.moves)
}

day!(
    2024, 15, "Warehouse Woes",
    lesson: include_str!("../README.md"),
    small: sample::small,
    realistic: sample::is_realistic,
    show: show::frames,
);
